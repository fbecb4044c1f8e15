// One game as this window sees it: the server's state, and the player's move on its way there.
#pragma once

#include <optional>
#include <string>

#include "client/desktop/link/requests.hpp"
#include "client/desktop/play/shown_position.hpp"

namespace noughts::desktop {

class LiveGame {
public:
    struct Context {
        Session& session;
        std::function<Seconds()> now;
        std::function<void(const std::string& tune, Seconds delay)> sound;
    };

    struct Said {
        proto::Emote emote = proto::Emote::Hello;
        Seconds at = kLongAgo;
    };

    LiveGame(Context context, std::string id);
    ~LiveGame();
    LiveGame(const LiveGame&) = delete;
    LiveGame& operator=(const LiveGame&) = delete;

    /// Fetches the game, and follows it from there. Call it with each new connection.
    void load();
    /// False if the event is about something else. A rematch takes the place of the game.
    bool hear(const sdk::Event& event);
    /// Plays there, or in the puzzle picks the piece there. What cannot be done gets a remark.
    void choose(Cell cell);
    void askForHint();
    void takeBack();
    /// Sends any other request about the game.
    void act(proto::Request request);
    /// Marks an overdue move as unsent, stops the clocks while the server is not heard, and warns of low time.
    /// Returns when to call it again.
    Seconds tick();

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] bool loaded() const { return !own_.game.id.empty(); }
    [[nodiscard]] const proto::OwnGame& own() const { return own_; }
    [[nodiscard]] const proto::Game& game() const { return own_.game; }
    [[nodiscard]] proto::ListedVariant variant() const { return context_.session.variant(game().variant); }
    /// Whether a move is a piece and its next cell, and not one cell to mark.
    [[nodiscard]] bool movesPieces() const { return variant().board.kind == proto::KindOfBoard::Missile; }
    /// What the board shows, which includes a move that the server has yet to confirm.
    [[nodiscard]] const ShownPosition& shown() const { return shown_; }
    [[nodiscard]] bool moves(Side side) const;
    /// The side that may choose a move here now.
    [[nodiscard]] std::optional<Side> mover() const;
    /// Both sides are moved from one device, so that neither of them is "you".
    [[nodiscard]] bool atOneDevice() const;
    [[nodiscard]] std::optional<Side> computerSide() const;
    /// What is left now of a time that the server has sent. It stands while the server is not heard.
    [[nodiscard]] Seconds left(proto::Millis sent, bool running = true) const;
    [[nodiscard]] bool clockRuns(Side side) const;
    /// Whether times count down on the screen.
    [[nodiscard]] bool countsDown() const { return !doubtedAt_; }
    /// Whether the server has been told that the player sees this game.
    [[nodiscard]] bool lookedAt() const { return context_.session.lookedAt() == id_; }
    [[nodiscard]] const Words& remark() const { return requests_.problem; }
    [[nodiscard]] const std::optional<proto::Hint>& hint() const { return hint_; }
    [[nodiscard]] bool awaitsHint() const { return hintRequests_.busy(); }
    [[nodiscard]] std::optional<Cell> picked() const { return picked_; }
    [[nodiscard]] Said said(Side side) const { return said_[side]; }

private:
    void show(const proto::OwnGame& own);
    void followConnection();
    void noteOffer(const proto::Game& before, bool declined);
    void noteMove(const proto::GameMoved& moved, const proto::Position& before);
    void noteEnd(const proto::GameResult& result);
    void chooseInPuzzle(Cell cell);
    void play(Move move);
    void sendMove();
    void refuse(Words reason);
    /// Puts the server's position on the board, with no animation.
    void restoreBoard();

    Context context_;
    Requests requests_;
    Requests hintRequests_{context_.session};
    std::string id_;
    proto::OwnGame own_;
    ShownPosition shown_;
    std::optional<proto::GameMove> pending_;
    std::optional<proto::Hint> hint_;
    std::optional<Cell> picked_;
    BySide<Said> said_;
    Seconds clockReadAt_ = 0;
    std::optional<Seconds> doubtedAt_;  ///< Since when the server's clocks may have stood, or started again.
    bool missesEvents_ = false;         ///< From the loss of a connection until the next snapshot.
    bool delayed_ = false;
    bool takingBack_ = false;
    bool declining_ = false;
    bool warned_ = false;
};

}  // namespace noughts::desktop
