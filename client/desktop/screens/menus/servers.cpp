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
            address ? choose(address->url(), "") : void(requests.problem = address.error());
        };
        View known =
            column({entry(std::string(local::kPrivateServer), "This computer", "Works with no network")}).gap(6);
        for (const local::KnownServer& server : session.remembered().servers) {
            if (server.key == local::kPrivateServer) continue;
            const std::string name = session.nameOfServer(server.key);
            const Action drop = [this, key = server.key] {
                session.remember([key](local::Remembered& all) { all.forget(key); });
            };
            const Action forget = [this, name, drop] {
                app.popUp(questionDialog(app, "Forget " + name + '?',
                                         "Its players will need their passwords again, and its guest is lost for good.",
                                         "Forget", "Keep it", drop));
            };
            known.add(row({entry(server.key, name, server.key, server.name).grow(),
                           iconButton("Forget " + name, "close", forget).when(server.key != session.server())}));
        }
        View nearby = column().gap(6);
        for (const local::NearbyServer& server : found_->servers) {
            const bool isOurs = server.onThisComputer && server.name == session.privateServer().hosting.name;
            if (!isOurs) nearby.add(entry(server.address, server.name, server.address, server.name));
        }
        if (nearby->children.empty())
            nearby.add(aside(found_->note.empty() ? "Looking for servers on this network…" : found_->note));
        const View picking = column({heading("Your servers"), known, heading("Nearby"), nearby,
                                     field("Or type an address", address_, connect, "games.example"),
                                     errorText(requests.problem), button("Connect", "", connect)});
        return sheet(900, {title("Where to play"), grid(2, {View(picking).gap(10), hosting()}).gap(26)});
    }

private:
    View entry(const std::string& key, const std::string& name, const std::string& about,
               const std::string& keptName = "") {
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
        View all = column({heading("Play with others here"),
                           toggle("Host on this network", state.on, [this, on = state.on] { session.host(!on); })})
                       .gap(10);
        if (!state.on)
            return all.add(aside("Phones and computers on your network can then join the games here."))
                .add(errorText(state.note));
        if (!state.addresses.empty())
            all.add(qrView(state.addresses.front(), 220)).add(copyable(app, "address", state.addresses.front(), 18));
        return all.add(aside(state.name.empty() ? "" : "Other desktops list it as “" + state.name + "”.", true))
            .add(aside(state.note, true));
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
