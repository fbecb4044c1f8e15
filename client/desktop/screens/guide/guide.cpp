#include "client/desktop/board/board.hpp"
#include "client/desktop/screens/guide/lessons.hpp"
#include "client/desktop/screens/screens.hpp"
#include "common/text.hpp"

namespace noughts::desktop {

namespace {

class LessonScreen : public Screen {
public:
    LessonScreen(App& owner, Lesson lesson) : Screen(owner), lesson_(std::move(lesson)) {
        index_ = integerIn<std::size_t>(session.preference(placeKey())).value_or(0);
        if (index_ >= lesson_.exercises.size()) index_ = 0;
    }

    [[nodiscard]] bool isMenu() const override { return false; }

    View view(Size room) override {
        const Exercise& exercise = lesson_.exercises[index_];
        const bool isLast = index_ + 1 == lesson_.exercises.size();
        Board board{lesson_.variant.board, done_.value_or(exercise.start), appearanceOf(session)};
        board.choose = [this](Cell cell) { choose(cell); };
        if (!done_) std::tie(board.mover, board.hints, board.picked) = std::tuple(Side::X, exercise.goals, picked_);
        const Words text =
            translated(done_ ? exercise.done : exercise.ask, {{"board", whereToPlay(board.shown.position.legal)}});

        const View earlier = button(done_ ? tr("Try again") : tr("Previous"), "", [this] {
                                 goTo(done_ ? index_ : index_ - 1);
                             }).enabled(done_ || index_ > 0);
        const Action goOn = [this, isLast] { isLast ? playForReal() : goTo(index_ + 1); };
        const View onward = button(isLast  ? (lesson_.variant.ladder ? tr("Climb the ladder") : tr("Play a real game"))
                                   : done_ ? trIn("go on", "Next")
                                           : tr("Skip"),
                                   "", goOn, done_ ? kGold : kWell)
                                .repeating();
        const View panel =
            card({aside(tr("{game}: {number} of {total}", {{"game", titleOf(lesson_.variant)},
                                                           {"number", index_ + 1},
                                                           {"total", std::ssize(lesson_.exercises)}}),
                        true),
                  progressBar((index_ + (done_ ? 1.0 : 0.0)) / lesson_.exercises.size()),
                  title(translated(exercise.title)), row({column().height(92), prose(text).grow()}).gap(0),
                  errorText(requests.problem), buttons({earlier, onward})});
        return boardBeside(std::move(board), panel, room);
    }

private:
    [[nodiscard]] std::string placeKey() const { return "lesson-" + lesson_.variant.name; }

    void goTo(std::size_t index) {
        index_ = index;
        session.prefer(placeKey(), std::to_string(index));
        done_.reset();
        picked_.reset();
        requests.problem.clear();
    }

    void choose(Cell cell) {
        const Exercise& exercise = lesson_.exercises[index_];
        const bool legal = among(exercise.start.position.legal, cell);
        const bool isPuzzle = lesson_.variant.board.kind == proto::KindOfBoard::Missile;
        if (done_) return;
        requests.problem.clear();
        if (isPuzzle && legal) return void(picked_ = cell);
        const Move move = picked_ ? Move(*picked_, cell) : Move(cell);
        if (exercise.goals.empty() ? !legal : std::ranges::count(exercise.goals, move) == 0) {
            const Words toTheGoal = isPuzzle ? tr("Not there. Pick the piece by the arrow, and follow it.")
                                             : tr("Not there. Try the cell with the bulb.");
            requests.problem = exercise.goals.empty() ? tr("Not there. Try a cell with a dot.") : toTheGoal;
            return app.sound("refused");
        }
        done_ = exercise.after(move);
        done_->movedAt = done_->endedAt = app.device.now();
        done_->firedAt = done_->movedAt + kSlide;
        app.sound(done_->line.empty() ? "moveX" : "win");
        for (const auto& [effect, at] : done_->effects()) app.sound(effect, at - app.device.now());
    }

    void playForReal() {
        session.prefer(placeKey(), "");
        if (lesson_.variant.ladder) return openLadder();
        if (requests.busy()) return;
        createGame(
            {.variant = lesson_.variant.name, .o = {.computer = ai::Level::Easy}, .difficulty = ai::Difficulty::Easy});
    }

    void openLadder() {
        Setup setup = Setup::read(session.preference(kSetupKey));
        setup.opponent = Setup::kComputer;
        setup.choose(lesson_.variant);
        if (!setup.onLadder()) setup.level = static_cast<int>(ai::Level::Step1);
        session.prefer(kSetupKey, setup.written());
        app.restart({playScreen, newGameScreen});
    }

    Lesson lesson_;
    std::size_t index_ = 0;
    std::optional<ShownPosition> done_;
    std::optional<Cell> picked_;
};

class Guide : public Screen {
public:
    using Screen::Screen;

    void load() override {
        session.ask(proto::ActivityReport{proto::Activity::OpenGuide});
        lessons_ = lessons(session.catalogue());
    }

    View view(Size /*room*/) override {
        if (lessons_.empty()) return sheet(560, {title(tr("How to play")), loading()});
        View all = grid(2);
        for (const Lesson& lesson : lessons_) {
            const Words name = titleOf(lesson.variant);
            all.add(well({sampleOf(lesson.variant.board, 68),
                          column({strong(name, 20), aside(translated(lesson.about))}).gap(2).grow()})
                        .onPress(name, [this, &lesson] { app.open(std::make_unique<LessonScreen>(app, lesson)); })
                        .preferred());
        }
        return sheet(720, {title(tr("How to play")), prose(tr("Pick a game, and try it one step at a time.")), all});
    }

private:
    std::vector<Lesson> lessons_ = lessons(session.catalogue());
};

}  // namespace

ScreenPtr guideScreen(App& app) {
    return std::make_unique<Guide>(app);
}

}  // namespace noughts::desktop
