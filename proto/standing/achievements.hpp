// Achievements and their rewards.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/shared/message.hpp"

namespace noughts::proto {

/// What a reward changes.
enum class Slot : std::uint8_t { Board, Marks, Sounds };
template <>
inline constexpr auto kNames<Slot> = names("board", "marks", "sounds");

struct Reward {
    static constexpr std::string_view kAbout = "A cosmetic, owned by whoever has its achievement.";
    std::string id;
    Slot slot = Slot::Board;
    std::string name;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("slot", self.slot);
        field("name", self.name);
    }
};

struct Achievement {
    static constexpr std::string_view kAbout = "An achievement, and someone's progress towards it.";
    std::string id;
    std::string name;
    std::string hint;
    std::int64_t progress = 0;
    std::int64_t target = 0;
    std::optional<Timestamp> unlockedAt;
    std::optional<Reward> reward;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
        field("hint", self.hint);
        field("progress", self.progress);
        field("target", self.target, Range{.min = 1});
        field("unlocked_at", self.unlockedAt);
        field("reward", self.reward);
    }
};

struct AchievementsListed {
    static constexpr std::string_view kSchemaName = "AchievementList";
    static constexpr std::string_view kAbout = "Every achievement, with the receiver's progress.";
    std::vector<Achievement> achievements;

    static void fields(auto& self, auto& field) { field("achievements", self.achievements); }
};

struct AchievementList {
    static constexpr std::string_view kType = "achievement.list";
    static constexpr std::string_view kAbout = "All achievements: the sender's, or for a visitor with no progress.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = AchievementsListed;
};

struct AchievementUnlocked {
    static constexpr std::string_view kType = "achievement.unlocked";
    static constexpr std::string_view kAbout = "The receiver has earned an achievement. It is sent once ever.";
    Achievement achievement;

    static void fields(auto& self, auto& field) { field("achievement", self.achievement); }
};

/// What a player can do outside a game that earns achievements.
enum class Activity : std::uint8_t { NewGame, OpenGuide, Rate };
template <>
inline constexpr auto kNames<Activity> = names("new_game", "open_guide", "rate");

struct ActivityReport {
    static constexpr std::string_view kType = "activity.report";
    static constexpr std::string_view kAbout = "Tells of something done outside a game, for achievements.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    Activity what = Activity::NewGame;
    std::optional<int> stars;

    static void fields(auto& self, auto& field) {
        field("what", self.what);
        field("stars", self.stars, Range{1, 5}, "Needed with rate.");
    }

    [[nodiscard]] std::string conflict() const {
        return what == Activity::Rate && !stars ? mustBe("stars", "given to rate the game") : "";
    }
};

struct Style {
    static constexpr std::string_view kAbout = "The id of the reward chosen for each slot; null is the standard look.";
    std::optional<std::string> board;
    std::optional<std::string> marks;
    std::optional<std::string> sounds;

    std::optional<std::string>& operator[](Slot slot) {
        return slot == Slot::Board ? board : slot == Slot::Marks ? marks : sounds;
    }

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("marks", self.marks);
        field("sounds", self.sounds);
    }
};

struct StyleChoose {
    static constexpr std::string_view kType = "style.choose";
    static constexpr std::string_view kAbout = "Chooses an owned reward for a slot, or without one the standard look.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    Slot slot = Slot::Board;
    std::optional<std::string> reward;

    static void fields(auto& self, auto& field) {
        field("slot", self.slot);
        field("reward", self.reward);
    }
};

struct StyleChanged {
    static constexpr std::string_view kType = "style.changed";
    static constexpr std::string_view kAbout =
        "The account has chosen another reward. Each of its connections is told.";
    Style style;

    static void fields(auto& self, auto& field) { field("style", self.style); }
};

using AchievementRequests = List<AchievementList, ActivityReport, StyleChoose>;
using AchievementEvents = List<AchievementUnlocked, StyleChanged>;

}  // namespace noughts::proto
