#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class GuestLinks : public CoreTest {
protected:
    Json link() { return {{"code", first.ok("auth.link")["code"]}}; }

    Client& first = guest();
};

TEST_F(GuestLinks, CarryTheGuestAndTheirGamesOnce) {
    const Table table = seatAtDevice(first);
    const Json code = link();
    restart();
    const Client& second = connect().signIn("auth.claim", code);
    EXPECT_EQ(second.name, first.name);
    EXPECT_EQ(second.signedIn["games"][0]["game"]["id"], table.id);
    restart();
    EXPECT_EQ(connect().outcome("auth.claim", code), "not_found");
    EXPECT_EQ(resume(first).name, resume(second).name);
}

TEST_F(GuestLinks, EndWithANewOneWithTheDayAndWithSigningUp) {
    const Json replaced = link();
    const Json late = link();
    EXPECT_EQ(connect().outcome("auth.claim", replaced), "not_found");
    skip(24h);
    EXPECT_EQ(connect().outcome("auth.claim", late), "not_found");
    const Json outgrown = link();
    first.signIn("auth.register", {{"name", "Ada"}, {"password", kPassword}});
    EXPECT_EQ(connect().outcome("auth.claim", outgrown), "not_found");
    EXPECT_EQ(first.outcome("auth.link"), "forbidden");
}

TEST_F(GuestLinks, AWrongCodeLeavesItsSenderWhoTheyAre) {
    link();
    Client& other = guest();
    for (const char* code : {"", "1", "1-", "0-a", "-1-a", "3-a", "99999999999999999999999-a", "words"}) {
        EXPECT_EQ(other.outcome("auth.claim", {{"code", code}}), "not_found") << code;
    }
    EXPECT_EQ(other.ok("user.get")["user"]["name"], other.name);
}

}  // namespace
}  // namespace noughts::test
