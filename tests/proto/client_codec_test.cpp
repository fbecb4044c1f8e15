#include "proto/codec/client.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "proto/codec/server.hpp"
#include "proto/messages.hpp"

namespace noughts::proto {
namespace {

using Json = nlohmann::json;
using testing::ElementsAre;
using namespace std::chrono_literals;

ServerMessage read(std::string_view text, const Request& asked = Ping{}) {
    return decodeServerMessage(text, [&](std::int64_t id) { return id == 7 ? &asked : nullptr; });
}

template <class Kind>
Kind eventIn(std::string_view text) {
    return std::get<Event>(read(text)).get<Kind>();
}

template <class Asked>
ReplyTo<Asked> replyIn(std::string_view text) {
    return std::get<Answered>(read(text, Asked{})).answer.template get<ReplyTo<Asked>>();
}

template <class... Kinds>
std::vector<Request> oneOfEach(List<Kinds...> /*kinds*/) {
    return {Kinds{}...};
}

TEST(ClientCodec, WritesARequestWithoutItsEmptyFields) {
    const GameCreate request{"super", Quick{5}, {.name = "A \"B\""}, {.computer = ai::Level::Step2}, {{{4, 3}}}};
    EXPECT_EQ(Json::parse(encodeRequest(request, 7)), R"({"type":"game.create","id":7,"variant":"super",
        "time":{"quick_s":5},"x":{"name":"A \"B\""},"o":{"computer":"ladder-2"},"moves":[[4,3]]})"_json);
    EXPECT_EQ(Json::parse(encodeRequest(GameCreate{"classic"}, 1)),
              R"({"type":"game.create","id":1,"variant":"classic","x":{},"o":{}})"_json);
}

TEST(ClientCodec, ReplacesBytesThatAreNoUtf8) {
    EXPECT_EQ(Json::parse(encodeRequest(BotCreate{"Ren\xe9"}, 1))["name"], "Ren\ufffd");
    EXPECT_EQ(jsonString("Ren\xe9"
                         "e \"Ж\xd0"),
              "\"Ren\ufffde \\\"Ж\ufffd\"");
}

TEST(ClientCodec, TheServerReadsEveryRequest) {
    for (Request& request : oneOfEach(Requests{})) {
        if (auto* list = request.as<AdminImport>()) list->players = {{"Ada"}};
        if (auto* upload = request.as<GameUpload>()) upload->key = "made-on-a-device";
        if (auto* added = request.as<TacticsAdd>()) added->tries = {{{"drop", 1}}};
        if (auto* added = request.as<ClassAdd>()) added->pupils = {{"Maya"}};
        if (auto* cards = request.as<ClassNewCards>()) cards->names = {"Maya"};
        if (auto* move = request.as<ClassMove>()) move->names = {"Maya"};
        if (auto* archive = request.as<ClassArchivePupil>()) archive->names = {"Maya"};
        if (auto* removal = request.as<ClassRemove>()) removal->names = {"Maya"};
        const std::string text = encodeRequest(request, 7);
        const auto decoded = decodeRequest(text);
        ASSERT_TRUE(decoded.request) << text;
        EXPECT_EQ(&decoded.request->type(), &request.type()) << text;
    }
}

TEST(ClientCodec, ExpectsOfEveryRequestTheReplyThatTheSchemaGives) {
    const Json definitions = Json::parse(schema())["$defs"];
    for (const Request& request : oneOfEach(Requests{})) {
        const std::string type = Json::parse(encodeRequest(request, 7))["type"].get<std::string>();
        const auto reference = definitions["Replies"]["properties"].at(type)["$ref"].get<std::string>();
        const Json& expected = definitions.at(reference.substr(reference.rfind('/') + 1));
        std::string body;
        encodeBody(std::get<Answered>(read(R"({"type":"ok","id":7})", request)).answer, body);
        const Json fields = Json::parse(body);
        for (const Json& key : expected.value("required", Json::array())) {
            EXPECT_TRUE(fields.contains(key.get<std::string>())) << type << " lacks " << key;
        }
        for (const auto& [key, value] : fields.items()) EXPECT_TRUE(expected.at("properties").contains(key)) << type;
    }
}

TEST(ClientCodec, ReadsAMove) {
    const auto moved = eventIn<GameMoved>(R"({"type":"game.moved","game_id":"k3","by":"o","move":[1,2],"auto":true,
        "position":{"ply":2,"turn":"x","board":["x..","..o"],"legal":[[0,1],[1,0]]},
        "clock":{"x_ms":1500,"o_ms":20,"running":true},"weather":{"rain":[1]}})");
    EXPECT_EQ(moved.by, Side::O);
    EXPECT_EQ(moved.move, (Cell{1, 2}));
    EXPECT_TRUE(moved.automatic);
    EXPECT_EQ(moved.position.board.cells, "x....o");
    EXPECT_EQ(moved.position.board.width, 3);
    EXPECT_THAT(moved.position.legal, ElementsAre(Cell{0, 1}, Cell{1, 0}));
    EXPECT_EQ(moved.clock.value().left, (BySide<Millis>{1500ms, 20ms}));
}

TEST(ClientCodec, WritesAndReadsAMoveOfThePuzzle) {
    const Move step({5, 0}, Cell{4, 1});
    EXPECT_EQ(Json::parse(encodeRequest(GameMove{"k3", 0, step}, 1))["move"], "[5,0,4,1]"_json);
    EXPECT_EQ(eventIn<GameMoved>(R"({"type":"game.moved","move":[5,0,4,1]})").move, step);
    EXPECT_NE(step, (Cell{5, 0}));
}

TEST(ClientCodec, ReadsTimesAndRatingsByVariant) {
    const auto profile = replyIn<UserGet>(
        R"({"type":"ok","id":7,"created_at":"2001-09-09T01:46:40Z","ratings":{"super":{"rating":1500,"deviation":9.5}}})");
    EXPECT_EQ(profile.createdAt.time_since_epoch(), 1'000'000'000s);
    EXPECT_EQ(profile.ratings.at(0).key, "super");
    EXPECT_EQ(profile.ratings.at(0).value.rating, 1500);
    EXPECT_EQ(profile.ratings.at(0).value.deviation, 9.5);
}

TEST(ClientCodec, AnErrorKeepsItsKeyAndArgumentsAndBracesInANameStayText) {
    constexpr Wording kWaiting = phrase("waiting", "{name} has {count, plural, one {# game} other {# games}} waiting.");
    EXPECT_EQ(kWaiting.with({{"name", "Ada"}, {"count", 1}}).english, "Ada has 1 game waiting.");

    const Sentence sentence = kWaiting.with({{"name", "{count} #"}, {"count", 21}});
    std::string text;
    encode(Reply{{"7"}, Error{ErrorCode::TooMany, sentence}}, text);
    EXPECT_EQ(Json::parse(text)["arguments"], (Json{{"name", "{count} #"}, {"count", 21}}));
    const Error error = std::get<Answered>(read(text)).answer.get<Error>();
    EXPECT_EQ(error.message, "{count} # has 21 games waiting.");
    EXPECT_EQ(error.key, "waiting");
    EXPECT_EQ(error.arguments, sentence.arguments);
}

TEST(ClientCodec, KeepsAMessageWithAValueThatOnlyLaterServersHave) {
    const auto over = eventIn<GameOver>(R"({"type":"game.over","result":{"winner":"o","reason":"meteor"}})");
    EXPECT_EQ(over.result.outcome, (Outcome{Side::O, kUnknown<Reason>}));
    EXPECT_EQ(nameOf(over.result.outcome.reason), "unknown");

    const auto refusal = std::get<Answered>(read(R"({"type":"error","id":7,"code":"banned","message":"No."})"));
    EXPECT_EQ(refusal.answer.get<Error>().code, kUnknown<ErrorCode>);
    EXPECT_EQ(refusal.answer.get<Error>().message, "No.");

    const auto own = replyIn<GameGet>(R"({"type":"ok","id":7,"you":["x"],"game":{"id":"k3","time":{"moons":3},
        "players":{"x":{"name":"Zed","kind":"computer","level":"godlike"},"o":null}}})");
    EXPECT_EQ(own.game.players.x.user.name, "Zed");
    EXPECT_FALSE(own.game.players.x.level);
    EXPECT_FALSE(own.game.time);
}

TEST(ClientCodec, TakesNoValueOfTheWrongShape) {
    const auto moved = eventIn<GameMoved>(
        R"({"type":"game.moved","game_id":5,"position":{"ply":4294967297,"board":["..","."],"legal":[[1],7,[2,2]]}})");
    EXPECT_EQ(moved.gameId, "");
    EXPECT_EQ(moved.position.ply, 0);
    EXPECT_EQ(moved.position.board.cells, "");
    EXPECT_THAT(moved.position.legal, ElementsAre(Cell{2, 2}));
    EXPECT_EQ(replyIn<GameReview>(R"({"type":"ok","id":7,"plies":[{"score":1e999}]})").plies.at(0).score, 0.5);
}

TEST(ClientCodec, IgnoresWhatIsNoMessageForIt) {
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    for (const char* text :
         {"", "{", "null", R"({"type":"game.emote"})", R"({"type":"ok","id":8})", R"({"type":"ok"})", deep.c_str()}) {
        EXPECT_TRUE(std::holds_alternative<Ignored>(read(text))) << text;
    }
}

}  // namespace
}  // namespace noughts::proto
