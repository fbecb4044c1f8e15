#include "server/core/tournaments/classes/week_time.hpp"
#include "tests/server/core/tournaments/classes/class_rig.hpp"

namespace noughts::test {

namespace {

using std::chrono::days;
using std::chrono::sys_days;
using std::chrono::weeks;

TEST(WeekTime, KeepsItsLocalTimeAcrossDaylightSaving) {
    // In 2027, Europe's clocks go forward on 28 March and back on 31 October, both at 01:00 UTC.
    const core::WeekTime friday{5, 12, 30, "Europe/Berlin"};
    const core::Timestamp winter = sys_days(2027y / 3 / 26) + 11h + 30min;
    EXPECT_EQ(firstAfter(friday, winter - 1s), winter);
    EXPECT_EQ(firstAfter(friday, winter), sys_days(2027y / 4 / 2) + 10h + 30min);

    const core::WeekTime night{7, 2, 30, "Europe/Berlin"};
    EXPECT_EQ(firstAfter(night, sys_days(2027y / 3 / 27)), sys_days(2027y / 3 / 28) + 1h + 30min);
    const core::Timestamp repeated = firstAfter(night, sys_days(2027y / 10 / 30));
    EXPECT_EQ(std::chrono::floor<days>(repeated), sys_days(2027y / 10 / 31));
    EXPECT_EQ(firstAfter(night, repeated), sys_days(2027y / 11 / 7) + 1h + 30min);
}

TEST(WeekTime, IsOnTheLocalWeekday) {
    EXPECT_EQ(core::firstAfter({1, 9, 0, "Pacific/Auckland"}, sys_days(2027y / 1 / 1)), sys_days(2027y / 1 / 3) + 20h);
    EXPECT_EQ(core::firstAfter({5, 20, 0, "Pacific/Honolulu"}, sys_days(2027y / 1 / 2)), sys_days(2027y / 1 / 2) + 6h);
}

class ClassWeekly : public ClassTournamentTest {
protected:
    [[nodiscard]] Json weekly(core::Timestamp start, const std::string& zone = "UTC") const {
        const auto day = std::chrono::floor<days>(start);
        const std::chrono::hh_mm_ss time(start - day);
        const Json every{{"weekday", std::chrono::weekday(day).iso_encoding()},
                         {"hour", time.hours().count()},
                         {"minute", time.minutes().count()},
                         {"time_zone", zone}};
        return terms(kArena, ofClass({{"every", every}}));
    }

    /// With the server down meanwhile.
    void returnAt(core::Timestamp date) {
        skip(date - now().date);
        restart();
        comeBackAll();
    }

    [[nodiscard]] std::int64_t made() const { return count("SELECT count(*) FROM tournaments"); }

    core::Timestamp first = std::chrono::floor<std::chrono::minutes>(now().date) + 2h;
};

TEST_F(ClassWeekly, OpensBeforeItsTimeAndStartsOnceTwoAreThere) {
    host->ok("class.set_weekly", weekly(first));
    returnAt(first - 16min);
    EXPECT_EQ(made(), 0);
    wait(2min);
    EXPECT_FALSE(players["Ada"]->last("class.tournaments_changed").is_null());
    code = unfinished(*players["Ada"]).at(0)["code"].get<std::string>();
    players["Ada"]->ok("tournament.join", with());
    returnAt(first + 1min);
    wait(2min);
    EXPECT_EQ(shown()["state"], "waiting");
    players["Ben"]->ok("tournament.join", with());
    wait(6s);
    EXPECT_EQ(shown()["playing"], 1);
    EXPECT_EQ(shown()["minutes"], 10);
    direct("end");
    returnAt(first + 10min);
    EXPECT_EQ(made(), 1);
    returnAt(first + weeks(1));
    EXPECT_EQ(made(), 2);
}

TEST_F(ClassWeekly, MissedWeeksAreNotMadeUpAndAnEmptyOneIsOnNoList) {
    host->ok("class.set_weekly", weekly(first));
    returnAt(first + weeks(5) + 2h);
    EXPECT_EQ(made(), 0);
    returnAt(first + weeks(6) + 58min);
    EXPECT_EQ(unfinished(*host).size(), 1);
    wait(3min);
    EXPECT_EQ(unfinished(*host).size(), 0);
    EXPECT_EQ(season()["finished"].size(), 0);
    EXPECT_EQ(host->ok("user.tournaments")["tournaments"].size(), 0);
    EXPECT_EQ(made(), 1);
}

TEST_F(ClassWeekly, OutlastsAWrongDate) {
    host->ok("class.set_weekly", weekly(first));
    dateError = days(400);
    wait(1min);
    dateError = {};
    skip(first - now().date);
    wait(1min);
    EXPECT_EQ(unfinished(*host).size(), 1);
}

TEST_F(ClassWeekly, SettingItTwiceOpensOneAndStoppingCallsThatOff) {
    first -= 110min;
    host->ok("class.set_weekly", weekly(first));
    host->ok("class.set_weekly", weekly(first));
    EXPECT_EQ(unfinished(*host).size(), 1);
    EXPECT_EQ(players["Ada"]->outcome("class.stop_weekly", ofClass()), "forbidden");
    host->ok("class.stop_weekly", ofClass());
    EXPECT_EQ(unfinished(*host).size(), 0);
    returnAt(first + weeks(1));
    EXPECT_EQ(made(), 1);
}

TEST_F(ClassWeekly, ATimeThatHasJustPassedMeansNextWeek) {
    host->ok("class.set_weekly", weekly(first - 130min));
    wait(1min);
    EXPECT_EQ(made(), 0);
}

TEST_F(ClassWeekly, NeedsAKnownTimeZone) {
    for (const char* zone : {"", "Mars/Olympus", "GMT+25:61"}) {
        EXPECT_EQ(host->outcome("class.set_weekly", weekly(first, zone)), "bad_request") << zone;
    }
}

TEST_F(ClassWeekly, StopsWithItsTeacherOrItsClass) {
    const auto rules = [&] { return count("SELECT count(*) FROM weekly_tournaments"); };
    colleague().ok("class.set_weekly", weekly(first));
    EXPECT_EQ(rules(), 1);
    host->ok("class.remove_teacher", ofClass({{"name", "Colleague"}}));
    EXPECT_EQ(rules(), 0);
    host->ok("class.set_weekly", weekly(first));
    host->ok("class.edit", ofClass({{"archived", true}}));
    EXPECT_EQ(rules(), 0);
    host->ok("class.edit", ofClass({{"archived", false}}));
    host->ok("class.set_weekly", weekly(first));
    host->ok("class.delete", ofClass());
    EXPECT_EQ(rules(), 0);
}

}  // namespace

}  // namespace noughts::test
