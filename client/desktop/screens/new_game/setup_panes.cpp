#include "client/desktop/screens/new_game/setup_panes.hpp"

#include <algorithm>
#include <numeric>

#include "client/desktop/board/board.hpp"
#include "common/text.hpp"

namespace noughts::desktop {

namespace {

std::vector<int> from(int least, int most) {
    std::vector<int> numbers(most - least + 1);
    std::iota(numbers.begin(), numbers.end(), least);
    return numbers;
}

Words defaultName(Side side) {
    return side == Side::X ? tr("Player One") : tr("Player Two");
}

std::string seatKey(Side side) {
    return "seat-" + capital(side);
}

View clockChoices(Setup& setup) {
    const int first = setup.opponent == Setup::kOnline ? Setup::kClock : Setup::kNoClock;
    std::vector<Words> paces{tr("No clock"), tr("Clock"), tr("Quick")};
    if (setup.opponent == Setup::kFriend) paces.emplace_back(tr("By days"));
    paces.erase(paces.begin(), paces.begin() + first);
    View all = column({options(paces, setup.pace() - first, [&setup, first](int chosen) {
                   setup.pace() = chosen + first;
               })}).gap(6);
    if (setup.pace() == Setup::kClock) {
        all.add(buttons({stepper(tr("Minutes each"), setup.minutes, {1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180}),
                         stepper(tr("Seconds added a turn"), setup.increment, {0, 1, 2, 3, 5, 10, 15, 30, 60, 180})}));
    } else if (setup.pace() == Setup::kQuick) {
        all.add(buttons({stepper(tr("Seconds a move"), setup.quick, {1, 2, 3, 5, 10, 15, 20, 30, 60}),
                         aside(tr("When the time is up, a random move is played for you."))}));
    } else if (setup.pace() == Setup::kByDays) {
        all.add(buttons({stepper(tr("Days a move"), setup.days, {1, 2, 3, 5, 7, 10, 14}),
                         aside(tr("You need not be online together. Whoever is late loses."))}));
    }
    return all;
}

}  // namespace

View gameChoices(Setup& setup, const proto::Catalogue& catalogue) {
    View games = grid(4);
    const auto add = [&](const Words& label, bool chosen, const proto::BoardShape& shape, const Action& choose) {
        games.add(option(label, chosen, choose, sampleOf(shape, 52)).pad(4, 8).top());
    };
    for (const proto::ListedVariant& each : catalogue.variants) {
        if (each.seats != 2 || each.custom) continue;
        add(titleOf(each), setup.anyGrid == 0 && setup.game == each.name, each.board,
            [&setup, each] { setup.choose(each); });
    }
    add(tr("Any grid"), setup.anyGrid != 0, Setup().grid, [&setup] { setup.anyGrid = 1; });
    proto::BoardShape& shape = setup.grid;
    const proto::CustomGrids& limits = catalogue.customGrids;
    const std::vector<int> sides = from(limits.minSide, limits.maxSide);
    const View sizes = buttons({stepper(tr("Rows"), shape.rows, sides), stepper(tr("Columns"), shape.cols, sides),
                                stepper(trIn("how many marks make a line", "In a row"), shape.line,
                                        from(limits.minLine, std::max(shape.rows, shape.cols))),
                                stepper(tr("Marks a turn"), shape.marks, from(1, shape.line - 1))});
    const Words about = explanationOf(sdk::describeVariant(catalogue, setup.variantName()));
    return column({games, sizes.when(setup.anyGrid != 0), aside(about, true), clockChoices(setup)}).gap(10);
}

Seats::Seats(App& app) : app_(app) {
    for (const Side side : kSides) names_[side].set(app.session.preference(seatKey(side)));
}

void Seats::seat(Side side, const local::KnownPlayer& player) {
    if (accounts_[other(side)] && accounts_[other(side)]->name == player.name) accounts_[other(side)].reset();
    accounts_[side] = player;
}

View Seats::choice(Side side, const Action& start) {
    const View mark = markTile(side, appearanceOf(app_.session), 44);
    if (const auto& account = accounts_[side]) {
        const View who = column({strong(asIs(account->name), 20),
                                 aside(tr("Signed in, and plays {mark}", {{"mark", capital(side)}}))})
                             .gap(0)
                             .grow();
        return well({mark, who,
                     iconButton(
                         tr("Someone else plays {mark}", {{"mark", capital(side)}}), "close",
                         [this, side] { accounts_[side].reset(); }, kCard)});
    }
    View known = grid(3);
    for (const local::KnownPlayer& player : app_.session.players()) {
        if (player.kind != "person" || accounts_[other(side)] == player) continue;
        const Action pick = [this, side, player] { seat(side, player); };
        known.add(button(asIs(player.name), "", pick, kPaleBlue)
                      .height(38)
                      .onPress(tr("{name} plays {mark}", {{"name", player.name}, {"mark", capital(side)}}), pick));
    }
    const Action signIn = [this, side] {
        app_.popUp(signInDialog(app_, false, [this, side](const local::KnownPlayer& player) { seat(side, player); }));
    };
    known.add(button(tr("Sign in"), "person", signIn)
                  .height(38)
                  .onPress(tr("Sign in to play {mark}", {{"mark", capital(side)}}), signIn));
    const bool refused =
        refusal_.side == side && refusal_.names.x == nameAt(Side::X) && refusal_.names.o == nameAt(Side::O);
    return column({row({mark, field(tr("Who plays {mark}?", {{"mark", capital(side)}}), names_[side], start,
                                    defaultName(side))
                                  .grow()})
                       .gap(12),
                   errorText(refused ? refusal_.why : Words()), known})
        .gap(6);
}

View Seats::view(const Action& start) {
    const Action clear = [this] {
        for (const Side side : kSides) {
            names_[side].set("");
            accounts_[side].reset();
        }
    };
    const bool taken =
        nameAt(Side::X) != defaultName(Side::X).shown() || nameAt(Side::O) != defaultName(Side::O).shown();
    return column({choice(Side::X, start), choice(Side::O, start),
                   button(tr("New players"), "person", clear).height(38).enabled(taken),
                   aside(accounts_.x && accounts_.o ? tr("This game counts on the leaderboard.")
                                                    : tr("If you both sign in, the game counts on the leaderboard."),
                         true)});
}

std::string Seats::nameAt(Side side) const {
    if (const auto& account = accounts_[side]) return account->name;
    return names_[side].trimmed().empty() ? defaultName(side).shown() : names_[side].trimmed();
}

std::optional<BySide<proto::Seat>> Seats::take() {
    if (lowered(nameAt(Side::X)) == lowered(nameAt(Side::O))) {
        const Side typed = accounts_.o ? Side::X : Side::O;
        refuse(typed, tr("{name} plays {mark} already. Choose another name.",
                         {{"name", nameAt(other(typed))}, {"mark", capital(other(typed))}}));
        return std::nullopt;
    }
    BySide<proto::Seat> seats;
    for (const Side side : kSides) {
        const auto& account = accounts_[side];
        const bool once =
            account && std::ranges::count(app_.session.players(), account->token, &local::KnownPlayer::token) == 0;
        seats[side] = account ? proto::Seat{.token = account->token, .once = once} : proto::Seat{.name = nameAt(side)};
    }
    return seats;
}

std::vector<local::KnownPlayer> Seats::seated() const {
    std::vector<local::KnownPlayer> seated;
    for (const Side side : kSides) {
        if (const auto& account = accounts_[side]) seated.push_back(*account);
    }
    return seated;
}

void Seats::refuse(Side side, const Words& why) {
    refusal_ = {{nameAt(Side::X), nameAt(Side::O)}, side, why};
}

void Seats::rememberNames() {
    for (const Side side : kSides) {
        const std::string name = names_[side].trimmed();
        if (!accounts_[side] && name.size() <= local::kMaxTextBytes) app_.session.prefer(seatKey(side), name);
    }
}

void Seats::check(Requests& requests) {
    for (const Side side : kSides) {
        if (!accounts_[side]) continue;
        const local::KnownPlayer player = *accounts_[side];
        const OnError failed = [this, &requests, side, player](const proto::Error& error) {
            if (error.code != proto::ErrorCode::BadCredentials) return;
            accounts_[side].reset();
            app_.session.signOut(player);
            requests.problem = tr("{name} has to sign in again.", {{"name", player.name}});
        };
        app_.session.askSeparately("", proto::AuthResume{player.token},
                                   requests.expecting<proto::SignedIn>({}, failed));
    }
}

}  // namespace noughts::desktop
