// Finding a tournament: by its code, or in a list.

#include "client/desktop/board/board.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/tournaments/wording.hpp"

namespace noughts::desktop {

namespace {

class Tournaments : public Screen {
public:
    using Screen::Screen;

    void load() override {
        listed_.reset();
        cursor_.reset();
        page_ = 0;
        fetch();
    }

    View view(Size /*room*/) override {
        const Action lookUp = [this] { followCode(app, lookUp_, code_.text()); };
        const std::string site = session.publicAddress();
        View byCode =
            column({field(tr("Got a code or a link?"), code_, lookUp, asIs("BCD-FGH-JKM"), true),
                    button(trIn("verb: open a game", "Open"), "forward", lookUp, kGold), errorText(lookUp_.problem),
                    aside(tr("To create a tournament or to run one, use the browser.")),
                    copyable(app, tr("Copy the address"), site + "/tournaments", 15).when(!site.empty())});
        const View tabs = options({tr("Open to all"), tr("Mine"), tr("My results")}, list_, [this](int list) {
            list_ = list;
            load();
        });
        return sheet(920, {title(tr("Tournaments")),
                           row({byCode.gap(10).width(280), column({tabs, entries()}).grow()}).gap(22).top()})
            .top();
    }

private:
    static constexpr int kPublic = 0, kMine = 1;
    static constexpr std::size_t kPage = 5;

    /// Adds the server's next page to the list.
    void fetch() {
        proto::Request request = proto::UserTournaments{.cursor = cursor_};
        if (list_ == kPublic) request = proto::TournamentList{.cursor = cursor_};
        if (list_ == kMine) request = proto::TournamentMine{};
        const auto add = [this, asked = ++asked_](const proto::TournamentsPage& page) {
            if (asked != asked_) return;
            if (!listed_) listed_.emplace();
            listed_->insert(listed_->end(), page.tournaments.begin(), page.tournaments.end());
            cursor_ = page.next;
        };
        session.ask(std::move(request), requests.expecting<proto::TournamentsPage>(add));
    }

    View entries() {
        const std::array empty{tr("No tournament is open to all just now. For any other, you need its code."),
                               tr("You are in no tournament just now."),
                               tr("Once a tournament of yours is over, it is listed here.")};
        if (!listed_) return loading();
        if (listed_->empty()) return prose(empty[list_]).pad(20, 50);
        const std::size_t end = std::min(listed_->size(), (page_ + 1) * kPage);
        View list = column().gap(6);
        for (std::size_t i = page_ * kPage; i < end; ++i) list.add(entry((*listed_)[i]));
        const Action next = [this] {
            ++page_;
            if (cursor_ && (page_ + 2) * kPage > listed_->size()) fetch();
        };
        return column(
            {list, errorText(requests.problem),
             pager(page_ > 0 ? Action([this] { --page_; }) : nullptr, end < listed_->size() ? next : nullptr)});
    }

    View entry(const proto::ListedTournament& each) {
        const bool placed = each.state == proto::TournamentState::Over && each.entry && each.entry->rank > 0;
        const Words state = placed ? tr("You came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
                                        {{"rank", each.entry->rank}})
                                   : progressOf(each);
        const proto::ListedVariant variant = session.variant(each.variant);
        View about =
            column({strong(asIs(each.name)), words({termsOf(variant, each), 15, false, kQuiet, false, true})}).gap(0);
        return well({sampleOf(variant.board, 44), about.grow(),
                     column({strong(state, 16),
                             aside(tr("{count, plural, one {# player} other {# players}}", {{"count", each.players}}))})
                         .gap(0)
                         .width(116),
                     icon("forward")})
            .onPress(asIs(each.name), [this, code = each.code.value_or("")] { app.open(tournamentScreen(app, code)); });
    }

    TextField code_;
    Requests lookUp_{session};
    int list_ = kPublic;
    int asked_ = 0;  ///< Tells the answer for another list apart.
    std::optional<std::vector<proto::ListedTournament>> listed_;
    std::optional<std::string> cursor_;
    std::size_t page_ = 0;
};

}  // namespace

ScreenPtr tournamentsScreen(App& app) {
    return std::make_unique<Tournaments>(app);
}

}  // namespace noughts::desktop
