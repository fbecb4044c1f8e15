#include <gtest/gtest.h>

#include "client/desktop/board/board.hpp"
#include "client/desktop/draw/canvas.hpp"
#include "client/desktop/screens/guide/lessons.hpp"
#include "client/desktop/screens/new_game/setup.hpp"
#include "client/desktop/sound/mixer.hpp"
#include "client/desktop/ui/ui.hpp"
#include "client/desktop/ui/widgets.hpp"
#include "client/sdk/blocking_client.hpp"
#include "tests/sdk/live_server.hpp"

namespace noughts::desktop {
namespace {

std::vector<std::uint32_t> pixelsOf(Canvas& canvas) {
    return {canvas.pixels(), canvas.pixels() + static_cast<std::ptrdiff_t>(canvas.width()) * canvas.height()};
}

proto::Catalogue realCatalogue() {
    const test::LiveServer server;
    return sdk::BlockingClient(server.options()).ask(proto::VariantList{}).value();
}

TEST(Canvas, PaintingOnlyWhatChangedGivesTheSamePicture) {
    Ui ui({});
    Canvas kept(400, 300);
    for (const Lesson& lesson : lessons(realCatalogue())) {
        const Exercise& last = lesson.exercises[lesson.variant.seats == 1 ? 3 : lesson.exercises.size() - 1];
        ShownPosition shown = last.after(last.goals.front());
        shown.movedAt = shown.endedAt = shown.firedAt = 0;
        for (const Seconds now : {0.1, 0.3, 0.5, 2.0}) {
            const View page =
                boardBeside({lesson.variant.board, shown},
                            card({title(translated(last.title)), prose(asIs(std::to_string(now)))}), {800, 600});
            ui.show({{800, 600}, now}, {page, 1}, {}, {});
            kept.paint(ui.scene());
            Canvas fresh(400, 300);
            fresh.paint(ui.scene());
            // Where a clip cuts a curve, Cairo may round a shade differently.
            const auto alike = [](std::uint32_t a, std::uint32_t b) {
                return std::abs(static_cast<int>((a >> 8) & 255) - static_cast<int>((b >> 8) & 255)) < 24;
            };
            ASSERT_TRUE(std::ranges::equal(pixelsOf(kept), pixelsOf(fresh), alike))
                << lesson.variant.name << " at " << now;
        }
        EXPECT_TRUE(kept.paint(ui.scene()).empty());
        EXPECT_EQ(ui.scene().nextFrame, kNever);
    }
}

TEST(Canvas, FillsEachKindOfPathToItsArea) {
    const std::pair<const char*, double> shapes[] = {
        {"M10 10h50v20H10z", 1000},
        {"m0 0 40 0L0 40z", 800},
        {"M50 20a30 30 0 1 0 .01 0", 2827},
        {"M10 50A40 20 0 0 1 90 50", 1257},
        {"M50 50h40a40 40 0 0 0-40-40z", 1257},
        {"M0 50q25-30 50 0t50 0z", 1000},
        {"M0 50c0-20 50-20 50 0s50 20 50 0z", 1200},
        {"M0 0h10v10H0zQ nonsense", 100},
    };
    for (const auto& [path, area] : shapes) {
        Scene scene{{.size = {100, 100}}};
        scene.clip = {0, 0, 100, 100};
        scene.draw({.box = scene.clip, .path = path, .fill = kWhite});
        Canvas canvas(100, 100, false);
        canvas.paint(scene);
        double covered = 0;
        for (const std::uint32_t pixel : pixelsOf(canvas)) covered += (pixel >> 24) / 255.0;
        EXPECT_NEAR(covered, area, area / 50) << path;
    }
}

TEST(Mixer, PlaysATuneAtItsPitchAndFallsSilent) {
    Mixer mixer;
    mixer.play("moveO", "a set of a later release", 0);
    std::vector<float> tenth(Mixer::kRate / 10);
    mixer.mix(tenth);
    int rises = 0;
    for (std::size_t i = 1; i < tenth.size(); ++i) rises += tenth[i - 1] < 0 && tenth[i] >= 0 ? 1 : 0;
    EXPECT_NEAR(rises, 44, 1);
    mixer.mix(tenth);
    EXPECT_TRUE(mixer.silent());
}

TEST(Mixer, EachEffectAndTheMusicAreHeardAndNeverClip) {
    for (const char* name : {"rise", "fly", "blast", "music"}) {
        Mixer mixer;
        mixer.play(name, "", 0);
        mixer.setMusic(std::string_view(name) == "music");
        std::vector<float> second(Mixer::kRate);
        mixer.mix(second);
        EXPECT_GT(std::ranges::max(second), 0.02) << name;
        EXPECT_LT(std::ranges::max(second), 1) << name;
    }
}

TEST(Setup, MendsWhatWasRemembered) {
    const proto::Catalogue catalogue = realCatalogue();
    const auto mended = [&](const std::string& text) {
        auto setup = desktop::Setup::read(text);
        setup.fit(catalogue);
        return setup;
    };
    EXPECT_EQ(mended("nonsense").variantName(), "super");
    EXPECT_EQ(mended("3 1 -4 99 50 50").variantName(), "grid-3x20-20-19");
    EXPECT_TRUE(mended("0 0 3 3 3 1 0").time());
    EXPECT_EQ(mended(desktop::Setup{.game = "gomoku"}.written()).variantName(), "gomoku");
    EXPECT_EQ(mended(desktop::Setup{.game = "of-another-server"}.written()).variantName(), "super");
}

TEST(Gravity, AMarkFallsFromTheTopRowUnlessMotionIsReduced) {
    const auto markTop = [](Seconds now, bool reducedMotion) {
        Scene scene{{.size = {300, 300}, .now = now, .reducedMotion = reducedMotion}};
        const ShownPosition shown{.position = {.board = {".......x.", 3}}, .move = Move(2, 1), .movedAt = 0};
        drawBoard(scene, {0, 0, 300, 300}, {{.line = 3, .gravity = true}, shown});
        const auto isMark = [](const Item& item) { return std::get<Figure>(item.what).stroke == kGold; };
        return std::get<Figure>(std::ranges::find_if(scene.items, isMark)->what).box.y;
    };
    EXPECT_LT(markTop(0, false), 10);
    EXPECT_GT(markTop(0.2, false), 50);
    EXPECT_GT(markTop(1, false), 190);
    EXPECT_EQ(markTop(0, true), markTop(1, false));
}

TEST(Cells, AMoveThatClosesTheBoardItPointsAtFreesTheOpponent) {
    proto::Position position = emptyPosition({.kind = proto::KindOfBoard::Nested, .rows = 9, .cols = 9});
    position.turn = Side::X;
    EXPECT_EQ(destinationsOf(position, {4, 4}), (Cells{{1, 1}}));
    put(position.board, {3, 3}, 'x');
    put(position.board, {5, 5}, 'x');
    EXPECT_EQ(destinationsOf(position, {4, 4}).size(), 8U);
}

TEST(Terms, AClockShowsZeroOnlyWhenTimeIsOut) {
    EXPECT_EQ(clockFace(0), "0:00.0");
    EXPECT_EQ(clockFace(0.001), "0:00.1");
    EXPECT_EQ(clockFace(59.2), "1:00");
    EXPECT_EQ(clockFace(305), "5:05");
}

}  // namespace
}  // namespace noughts::desktop
