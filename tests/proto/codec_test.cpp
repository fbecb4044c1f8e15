#include "proto/codec/server.hpp"

#include <random>
#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "proto/messages.hpp"

namespace noughts::proto {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;
using namespace std::string_literals;

std::string complaintAbout(const std::string& text) {
    const auto decoded = decodeRequest(text);
    if (decoded.request) return "accepted";
    EXPECT_EQ(decoded.request.error().code, ErrorCode::BadRequest) << text;
    return decoded.request.error().message;
}

template <class Message>
std::string textOf(const Message& message) {
    std::string text;
    encode(message, text);
    return text;
}

TEST(Decode, ReadsAMoveAndIgnoresUnknownFields) {
    const auto decoded = decodeRequest(R"({"type":"game.move","id":7,"game_id":"k3","ply":2,"move":[1,-1],"x":{}})");
    const auto& move = decoded.request.value().get<GameMove>();
    EXPECT_EQ(decoded.id.json, "7");
    EXPECT_EQ(move.gameId, "k3");
    EXPECT_EQ(move.ply, 2);
    EXPECT_EQ(move.move, (Cell{1, -1}));
}

TEST(Decode, ConvertsNothingToAnInteger) {
    for (const auto* ply :
         {"1.5", "1.0", "\"1\"", "true", "[1]", "-1", "4294967297", "18446744073709551615", "1e999"}) {
        EXPECT_THAT(complaintAbout(R"({"type":"game.move","game_id":"a","move":[0,0],"ply":)"s + ply + "}"),
                    HasSubstr("\"ply\""));
    }
}

TEST(Decode, NamesANestedField) {
    const auto withTime = [](const char* time) {
        return complaintAbout(R"({"type":"queue.join","variant":"classic","time":)"s + time + "}");
    };
    EXPECT_THAT(withTime(R"({"initial_s":60})"), HasSubstr("\"time.increment_s\" is missing"));
    EXPECT_THAT(withTime(R"({"quick_s":61})"), HasSubstr("\"time.quick_s\" must be an integer from 1 to 60"));
    EXPECT_THAT(withTime(R"({"quick_s":5,"increment_s":1})"), HasSubstr("one of"));
    EXPECT_THAT(withTime("{}"), HasSubstr("one of"));
    EXPECT_THAT(withTime(R"({"quick_s":5,"move_ms":100})"), HasSubstr("one of"));
    EXPECT_THAT(withTime(R"({"move_ms":19})"), HasSubstr("time.move_ms"));
    EXPECT_THAT(withTime(R"({"move_ms":60001})"), HasSubstr("time.move_ms"));
    EXPECT_EQ(withTime(R"({"quick_s":5,"initial_s":null})"), "accepted");
}

TEST(Decode, AnUnknownWordIsNotTheFirstValue) {
    EXPECT_THAT(complaintAbout(R"({"type":"challenge.create","variant":"classic","side":"z"})"),
                HasSubstr(R"("side" must be one of "x", "o", "random")"));
}

TEST(Decode, TakesDepth16AndRefuses17WithTheId) {
    const auto nested = [](std::size_t depth) {
        return R"({"pad":)" + std::string(depth - 1, '[') + R"("\"[[")" + std::string(depth - 1, ']') +
               R"(,"type":"ping","id":"a"})";
    };
    EXPECT_EQ(complaintAbout(nested(16)), "accepted");
    for (const std::size_t depth : {17, 8000}) {
        EXPECT_THAT(complaintAbout(nested(depth)), HasSubstr("16"));
        EXPECT_EQ(decodeRequest(nested(depth)).id.json, "\"a\"");
    }
}

TEST(Decode, SkipsAByteOrderMarkAndTakesTheLastOfTwoFields) {
    EXPECT_EQ(decodeRequest("\xEF\xBB\xBF"
                            R"({"type":"ping","id":1,"id":2})")
                  .id.json,
              "2");
}

TEST(Decode, GivesBackEveryKindOfIdAsItCame) {
    for (const std::string id : {"0", "-9223372036854775808", "18446744073709551615", R"("")", R"("é\"\\\n")"}) {
        EXPECT_EQ(decodeRequest(R"({"type":"ping","id":)" + id + "}").id.json, id);
    }
}

TEST(Decode, RefusesAnExponentBeyondTheParserWithTheFieldAndTheId) {
    const std::string text = R"({"type":"ping","a":["}\",",{"id":1}],"pad":[1e99999999999],"id":4})";
    EXPECT_THAT(complaintAbout(text), HasSubstr(R"("pad" holds a number)"));
    EXPECT_EQ(decodeRequest(text).id.json, "4");
}

TEST(Decode, SaysWhereTheTextStopsBeingJson) {
    EXPECT_THAT(complaintAbout(R"({"type":?})"), HasSubstr("at byte 9."));
}

TEST(Decode, HoldsAListToItsLimitsAndAnItemToItsShape) {
    const auto withPlayers = [](const char* players) {
        return complaintAbout(R"({"type":"admin.import","players":)"s + players + "}");
    };
    EXPECT_THAT(withPlayers("[]"), HasSubstr("a list of 1 to 1000 players"));
    EXPECT_THAT(withPlayers(R"([{"name":"Ada"},7])"),
                HasSubstr(R"("players.1" must be an object, whose fields are "name", "password")"));
}

TEST(Decode, ReadsARequestOfTheLargestSize) {
    const std::string name(kMaxRequestBytes - 100, 'n');
    const auto decoded = decodeRequest(R"({"type":"user.get","name":")" + name + "\"}");
    EXPECT_EQ(decoded.request.value().get<UserGet>().name, name);
}

TEST(Decode, ANulDoesNotEndTheText) {
    EXPECT_THAT(complaintAbout("{\"type\":\"ping\"}\0junk"s), HasSubstr("NUL"));
}

TEST(Decode, AZeroIsInRangeWhateverItsExponent) {
    EXPECT_TRUE(decodeRequest(R"({"type":"ping","n":[0e977,-0.0e999]})").request);
}

TEST(Decode, KeepsAnIdThatCameBeforeBrokenText) {
    EXPECT_EQ(decodeRequest(R"({"id":5,"type":"ping","n":1e})").id.json, "5");
    EXPECT_EQ(decodeRequest(R"({"id":5,"type":)").id.json, "5");
    EXPECT_EQ(decodeRequest(R"({"pad":{"id":5},"type":)").id.json, "");
}

TEST(Decode, DamagedTextAlwaysGivesARequestOrAnErrorThatCanBeSent) {
    const std::string sample =
        R"({"type":"game.create","id":"é","variant":"super","x":{},"o":{"name":"B\u00e9a"},"time":{"quick_s":5}})";
    std::mt19937 random(7);
    int refused = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string text = sample;
        for (auto edits = (random() % 3) + 1; edits > 0; --edits)
            text[random() % text.size()] = static_cast<char>(random());
        const auto decoded = decodeRequest(text);
        if (decoded.request) continue;
        ++refused;
        ASSERT_TRUE(Json::accept(textOf(Reply{decoded.id, decoded.request.error()}))) << text;
    }
    EXPECT_GT(refused, 4000);
}

TEST(Encode, WritesAMoveAsTheProtocolShowsIt) {
    const GameMoved moved{"k3J9x2Qa", Side::X, {1, 1}, {1, Side::O, {"....x....", 3}, {{0, 0}, {0, 1}}}};
    EXPECT_EQ(textOf(Event{moved}),
              R"({"type":"game.moved","game_id":"k3J9x2Qa","by":"x","move":[1,1],"position":{"ply":1,"turn":"o",)"
              R"("board":["...",".x.","..."],"legal":[[0,0],[0,1]]},"clock":null})");
}

TEST(Encode, TextStaysText) {
    std::string message = "Ж\"\\,}";
    for (char control = 0; control < ' '; ++control) message += control;
    const auto json = Json::parse(textOf(Reply{{}, Error{ErrorCode::BadRequest, malformed(message)}}));
    EXPECT_EQ(json,
              (Json{{"type", "error"}, {"code", "bad_request"}, {"message", message}, {"key", "malformed_request"}}));
}

TEST(Encode, AppendsAMessageOfAnyLength) {
    for (std::size_t length = 0; length < 1200; ++length) {
        const std::string message(length, 'a');
        std::string text = "before";
        encode(Reply{{}, Error{ErrorCode::BadRequest, malformed(message)}}, text);
        ASSERT_EQ(text, R"(before{"type":"error","code":"bad_request","message":")" + message +
                            R"(","key":"malformed_request"})");
    }
}

TEST(Encode, TimesAreRfc3339) {
    const Challenge challenge{.expiresAt = Timestamp(std::chrono::seconds(951'782'705))};
    EXPECT_THAT(textOf(Reply{{"1"}, ChallengeFound{challenge}}), HasSubstr(R"("expires_at":"2000-02-29T00:05:05Z")"));
}

TEST(Message, ACopyHasAValueOfItsOwn) {
    const Request first = GameGet{"k3"};
    Request second = first;
    second.get<GameGet>().gameId = "m5";
    EXPECT_EQ(first.get<GameGet>().gameId, "k3");
    EXPECT_EQ(first.as<GameWatch>(), nullptr);
}

TEST(Message, OneThatIsInNoListIsABug) {
    const Event event = SignedOut{};
    EXPECT_DEATH(visit(ServerEvents{}, event, [](const auto& /*each*/) {}), "");
}

template <class... Structs>
std::multiset<std::string_view> typesIn(List<Structs...> /*list*/) {
    return {Structs::kType...};
}

TEST(Message, NoTwoShareAType) {
    const auto types = typesIn(Joined<Requests, Events>{});
    for (const std::string_view type : types) EXPECT_EQ(types.count(type), 1) << type;
}

TEST(Schema, GivesLimitsAndSaysWhatMayBeAbsentOrNull) {
    const Json all = Json::parse(schema())["$defs"];
    EXPECT_EQ(all["ActivityReportRequest"]["required"], R"(["type","what"])"_json);
    EXPECT_EQ(all["ActivityReportRequest"]["properties"]["stars"]["anyOf"],
              R"([{"type":"integer","minimum":1,"maximum":5},{"type":"null"}])"_json);
    EXPECT_EQ(all["Position"]["required"], R"(["ply","turn","board","legal"])"_json);
    EXPECT_EQ(all["GameMovedEvent"]["properties"]["auto"]["const"], true);
    EXPECT_EQ(all["User"]["properties"]["kind"]["enum"], R"(["person","guest","bot"])"_json);
}

}  // namespace
}  // namespace noughts::proto
