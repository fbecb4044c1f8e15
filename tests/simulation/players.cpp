#include "tests/simulation/players.hpp"

#include <algorithm>

#include "proto/messages.hpp"
#include "tests/simulation/ledger.hpp"
#include "tests/simulation/stand_ins.hpp"

namespace noughts::simulation {

namespace {

constexpr std::size_t kRequestsRemembered = 16;
constexpr std::size_t kGamesAtOnce = 3;

bool isAboutSigningIn(const proto::Request& request) {
    return request.type().name.starts_with("auth.");
}

}  // namespace

void Rumours::add(const std::string& item) {
    if (items_.back() != item) items_.push_back(item);
}

std::string Rumours::any(Dice& dice) const {
    const std::size_t reach = dice.oneIn(8) ? items_.size() : std::min<std::size_t>(items_.size(), 4);
    return items_[items_.size() - 1 - dice.below(reach)];
}

Players::Players(Dice& dice, Counts& counts, std::function<rules::Puzzle(const std::string&)> puzzleOf)
    : dice_(&dice), counts_(&counts), puzzleOf_(std::move(puzzleOf)) {
    // Two of the people share an account.
    for (const int name : {0, 1, 2, 3, 4, 5, 5}) players_.push_back({Role::Person, kPeopleNames.at(name)});
    for (const Role role : {Role::Guest, Role::Guest, Role::Bot, Role::Bot, Role::Bot, Role::Operator}) {
        players_.push_back({role});
    }
    players_.push_back({Role::Teacher, kTeachersName});
    players_.resize(players_.size() + 2, {Role::Pupil});
}

Player& Players::next() {
    return bingeLeft_ > 0 && dice_->oneIn(3) ? players_.front() : dice_->among(players_);
}

Player* Players::at(core::ConnectionId connection) {
    const auto found = std::ranges::find_if(
        players_, [&](const Player& player) { return player.visit && player.visit->connection == connection; });
    return found == players_.end() ? nullptr : &*found;
}

bool Players::isBinging(const Player& player) const {
    return bingeLeft_ > 0 && &player == &players_.front();
}

std::optional<proto::Request> Players::wish(Player& player) {
    auto& earlier = player.earlier;
    const bool repeats = !earlier.empty() && player.role != Role::Operator && dice_->oneIn(12);
    std::optional<proto::Request> request;
    if (repeats) {
        request = dice_->oneIn(2) ? earlier.back() : dice_->among(earlier);
    } else {
        request = newWish(player);
    }
    // The ledger must know whose deed it is.
    if (!request || (player.visit->signingIn > 0 && deedOf(*request))) return std::nullopt;
    if (isAboutSigningIn(*request)) ++player.visit->signingIn;
    if (const auto* look = request->as<proto::GameLook>()) {
        player.visit->shows = look->gameId.value_or("");
        ++(*counts_)[look->gameId ? "looks" : "looks away"];
    }
    if (repeats) {
        ++(*counts_)["requests sent again"];
    } else {
        if (earlier.size() == kRequestsRemembered) earlier.erase(earlier.begin() + dice_->below(earlier.size()));
        earlier.push_back(*request);
    }
    return request;
}

std::optional<proto::Request> Players::newWish(Player& player) {
    if (player.role == Role::Operator) {
        if (gossip_.pupils.isEmpty() || dice_->oneIn(200)) return proto::AdminAppoint{kTeachersName};
        return dice_->oneIn(8) ? std::optional(anyActOfAnOperator(*dice_, gossip_)) : std::nullopt;
    }
    if (player.role != Role::Bot && !player.visit->signedIn && !player.visit->shows && dice_->oneIn(2)) {
        return proto::GameLook{};
    }
    if (!player.visit->signedIn) return signIn(player);
    if (isBinging(player)) {
        if (!player.visit->games.empty())
            return proto::GameResign{player.visit->games.extract(player.visit->games.begin()).key()};
        return proto::GameCreate{.variant = "classic", .o = {.token = players_[1].token}};
    }
    if (auto agreement = std::exchange(player.agreement, std::nullopt)) return *agreement;
    if (player.followUp) return std::exchange(player.followUp, std::nullopt);
    if (std::exchange(player.wantsRematch, false)) return proto::GameRematch{player.lastFinished};
    if (player.role == Role::Teacher && (gossip_.pupils.isEmpty() || dice_->oneIn(5))) {
        return anyActOfATeacher(*dice_, player, gossip_);
    }
    if (!player.organised.empty() && dice_->oneIn(25)) return anyActOfAnOrganiser(*dice_, player, gossip_);
    if (!player.visit->games.empty() && !dice_->oneIn(6)) return play(player);
    return anyRequest(*dice_, player, gossip_);
}

std::optional<proto::Request> Players::signIn(Player& player) {
    // A client need not wait for its sign-in.
    if (player.visit->signingIn > 0) return dice_->sometimes<proto::Request>(8, proto::QueueJoin{"classic"});
    if (player.role == Role::Bot && player.token.empty() && !botTokens_.empty()) {
        player.token = botTokens_.back();
        botTokens_.pop_back();
    }
    const auto offset = dice_->sometimes(2, 30 * (dice_->below(49) - 24));
    if (!player.token.empty()) return proto::AuthResume{player.token, offset};
    if (player.role == Role::Guest) return proto::AuthGuest{offset};
    if (player.role == Role::Bot) return std::nullopt;
    if (player.role == Role::Pupil) return proto::AuthCard{gossip_.cards.any(*dice_), offset};
    if (dice_->oneIn(2)) return proto::AuthLogin{player.name, kOnlyPassword, offset};
    return proto::AuthRegister{player.name, kOnlyPassword, offset};
}

std::optional<proto::Request> Players::play(Player& player) {
    const auto& games = player.visit->games;
    if (games.size() > kGamesAtOnce && dice_->oneIn(3)) return proto::GameResign{dice_->among(games).first};
    for (std::size_t tries = 0; tries <= games.size(); ++tries) {
        const auto& [id, own] = dice_->among(games);
        const proto::Position& position = own.game.position;
        if (player.visit->shows.value_or(id) != id && dice_->oneIn(3)) return proto::GameLook{id};
        if (position.legal.empty() || (std::ranges::count(own.you, position.turn) == 0 && !dice_->oneIn(50))) continue;
        return proto::GameMove{id, position.ply, moveIn(own.game)};
    }
    return std::nullopt;
}

Move Players::moveIn(const proto::Game& game) {
    if (dice_->oneIn(50)) return Cell{dice_->below(4), dice_->below(4)};
    if (game.puzzle && !dice_->oneIn(30)) {
        rules::Missile position(puzzleOf_(game.id));
        for (const Move& move : game.moves) position.place(move);
        return bestMoveIn(position);
    }
    // Those who like the first cell repeat their games.
    const auto& legal = game.position.legal;
    return game.series.wins.x > 0 ? legal.front() : dice_->among(legal);
}

void Players::hear(Player& player, const proto::Request& request, const proto::Answer& answer) {
    Player::Visit& visit = *player.visit;
    if (isAboutSigningIn(request)) --visit.signingIn;
    const Overloaded learn{
        [&](const proto::SignedIn& signedIn) {
            visit.signedIn = true;
            visit.games.clear();
            for (const proto::OwnGame& own : signedIn.games) visit.games[own.game.id] = own;
            player.token = signedIn.token;
            player.accountKey = signedIn.accountKey;
            gossip_.tokens.add(signedIn.token);
            gossip_.names.add(signedIn.user.name);
        },
        [&](const proto::PasswordChanged& changed) { player.token = changed.token; },
        [&](const proto::BotToken& bot) { botTokens_.push_back(bot.token); },
        [&](const proto::ChallengeMade& made) { gossip_.codes.add(made.code); },
        [&](const proto::TournamentMade& made) { gossip_.tournaments.add(player.organised = made.code); },
        [&](const proto::FriendsListed& listed) {
            if (!listed.received.empty()) player.followUp = proto::FriendAdd{listed.received.front().name};
        },
        [&](const proto::ClassMade& made) {
            if (request.is<proto::ClassCreate>()) player.classes.push_back(made.classId);
        },
        [&](const proto::ClassesListed& listed) {
            player.classes.clear();
            for (const proto::ClassInfo& each : listed.classes) {
                if (each.teaching) player.classes.push_back(each.id);
            }
        },
        [&](const proto::ClassEdited& edited) {
            if (edited.info.joinCode) gossip_.joinCodes.add(*edited.info.joinCode);
        },
        [&](const proto::PupilCards& made) {
            for (const proto::PupilCard& pupil : made.pupils) {
                gossip_.pupils.add(pupil.name);
                gossip_.cards.add(pupil.card);
            }
        },
        [&](const proto::Error& error) {
            if (error.code == proto::ErrorCode::NotSignedIn) visit.signedIn = false;
            const auto* resume = request.as<proto::AuthResume>();
            if (resume != nullptr && resume->token == player.token) player.token.clear();
            if (isBinging(player) && error.code == proto::ErrorCode::BadCredentials) --bingeLeft_;
        },
        [](const auto&) {}};
    proto::visit(proto::Answers{}, answer, learn);
}

void Players::hear(Player& player, const proto::Event& event) {
    auto& games = player.visit->games;
    const Overloaded learn{
        [&](const proto::SignedOut&) { player.visit->signedIn = false; },
        [&](const proto::FriendAsked& asked) {
            if (asked.requests > 0) player.followUp = proto::FriendList{};
        },
        [&](const proto::GameStarted& started) {
            gossip_.games.add(started.own.game.id);
            if (started.own.you.empty()) return;
            games[started.own.game.id] = started.own;
            if (isBinging(player)) --bingeLeft_;
        },
        [&](const proto::GameMoved& moved) {
            const auto found = games.find(moved.gameId);
            if (found == games.end()) return;
            proto::Game& game = found->second.game;
            game.position = moved.position;
            game.moves.push_back(moved.move);
        },
        [&](const proto::GameOver& over) {
            if (games.erase(over.gameId) == 0) return;
            player.lastFinished = over.gameId;
            player.wantsRematch = dice_->oneIn(3);
        },
        [&](const proto::TournamentStateChanged& changed) {
            if (changed.code == player.organised && changed.state == proto::TournamentState::Over)
                player.organised.clear();
        },
        [&](const proto::GameOffered& offered) {
            const auto own = games.find(offered.gameId);
            if (offered.offer && offered.offer->kind == proto::OfferKind::TakeBack && own != games.end())
                player.agreement = {offered.gameId, own->second.game.position.ply};
            if (!offered.offer || offered.offer->kind != proto::OfferKind::Rematch) return;
            player.lastFinished = offered.gameId;
            player.wantsRematch = dice_->oneIn(2);
        },
        [](const auto&) {}};
    proto::visit(proto::Events{}, event, learn);
}

}  // namespace noughts::simulation
