#include "client/desktop/local/nearby.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

class Servers : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] bool isMenu() const override { return false; }

    View view(Size /*room*/) override {
        const Action connect = [this] {
            const auto address = sdk::parseAddress(address_.text());
            address ? choose(address->url(), "") : void(requests.problem = translated(address.error()));
        };
        View known =
            column({entry(std::string(local::kPrivateServer), tr("This computer"), tr("Works with no network"))})
                .gap(6);
        for (const local::KnownServer& server : session.remembered().servers) {
            if (server.key == local::kPrivateServer) continue;
            const Words name = session.nameOfServer(server.key);
            const Action drop = [this, key = server.key] {
                session.remember([key](local::Remembered& all) { all.forget(key); });
            };
            const Action forget = [this, name, drop] {
                app.popUp(
                    questionDialog(app, tr("Forget {name}?", {{"name", name}}),
                                   tr("Its players will need their passwords again, and its guest is lost for good."),
                                   tr("Forget"), tr("Keep it"), drop));
            };
            known.add(row({entry(server.key, name, asIs(server.key), server.name).grow(),
                           iconButton(tr("Forget {name}", {{"name", name}}), "close", forget)
                               .when(server.key != session.server())}));
        }
        View nearby = column().gap(6);
        for (const local::NearbyServer& server : found_->servers) {
            const bool isOurs = server.onThisComputer && server.name == session.privateServer().hosting.name;
            const Words name = server.name.empty() ? tr("A server without a name") : asIs(server.name);
            if (!isOurs) nearby.add(entry(server.address, name, asIs(server.address), server.name));
        }
        if (nearby->children.empty())
            nearby.add(
                aside(found_->note.empty() ? tr("Looking for servers on this network…") : translated(found_->note)));
        const View picking = column({heading(tr("Your servers")), known, heading(tr("Nearby")), nearby,
                                     field(tr("Or type an address"), address_, connect, asIs("games.example")),
                                     errorText(requests.problem), button(tr("Connect"), "", connect)});
        return sheet(900, {title(tr("Where to play")), grid(2, {View(picking).gap(10), hosting()}).gap(26)});
    }

private:
    View entry(const std::string& key, const Words& name, const Words& about, const std::string& keptName = "") {
        const bool current = key == session.server();
        View all = well({icon(key == local::kPrivateServer ? "device" : "globe", 26),
                         column({strong(name), words({about, 15, false, kQuiet, false, true})}).gap(0).grow(),
                         icon("tick").when(current)});
        all.onPress(name, [this, key, keptName] { choose(key, keptName); }).preferred(current);
        return current ? all.ring(kAccent, 3).value("chosen") : all;
    }

    void choose(const std::string& key, const std::string& name) {
        session.choose(key, name);
        app.restart();
    }

    View hosting() {
        const local::Hosting& state = session.privateServer().hosting;
        View all = column({heading(tr("Play with others here")),
                           toggle(tr("Host on this network"), state.on, [this, on = state.on] { session.host(!on); })})
                       .gap(10);
        if (!state.on)
            return all.add(aside(tr("Phones and computers on your network can then join the games here.")))
                .add(errorText(reported(state.note, tr("The server cannot be opened to the network."))));
        if (!state.addresses.empty())
            all.add(qrView(state.addresses.front(), 220))
                .add(copyable(app, tr("Copy the address"), state.addresses.front(), 18));
        return all
            .add(aside(state.name.empty() ? Words() : tr("Other desktops list it as “{name}”.", {{"name", state.name}}),
                       true))
            .add(aside(translated(state.note), true));
    }

    TextField address_;
    /// Shared, since a list may still be in the inbox when this screen goes.
    std::shared_ptr<local::NearbyList> found_ = std::make_shared<local::NearbyList>();
    local::Nearby nearby_{[&inbox = app.inbox, found = found_](const local::NearbyList& list) {
        inbox.post([found, list] { *found = list; });
    }};
};

}  // namespace

ScreenPtr serversScreen(App& app) {
    return std::make_unique<Servers>(app);
}

}  // namespace noughts::desktop
