// Why a match refuses what a player asks for.
#pragma once

#include <cstdint>

#include "common/games/position.hpp"
#include "common/words.hpp"

namespace noughts::match {

/// The protocol's error codes that a match can give. A move is judged in this order.
enum class Error : std::uint8_t { NotAPlayer, GameOver, StalePly, NotYourTurn, IllegalMove, TooMany, Forbidden };

/// An error, and a sentence that tells the player what to do.
struct Refusal {
    Error error = Error::Forbidden;
    Wording advice;

    bool operator==(const Refusal&) const = default;
};

inline constexpr Refusal kNotAPlayer{Error::NotAPlayer,
                                     phrase("not_a_player", "Only this game's players can do that. You can watch it.")};
inline constexpr Refusal kGameOver{Error::GameOver,
                                   phrase("game_over", "This game is over. Ask for a rematch, or start another.")};
inline constexpr Refusal kStalePly{
    Error::StalePly, phrase("stale_ply", "The game is not at that position. Look at the board and move again.")};
inline constexpr Refusal kNotYourTurn{
    Error::NotYourTurn, phrase("not_your_turn", "It is not your turn. Wait for the other player's move.")};
inline constexpr Refusal kComputerToMove{
    Error::NotYourTurn, phrase("computer_to_move", "Wait for the computer's move, then ask for a hint.")};
inline constexpr Refusal kTooManyMoves{
    Error::TooMany, phrase("too_many_moves", "A puzzle takes 500 moves at most. Give up, and start again.")};
inline constexpr Refusal kMustBePlayed{
    Error::Forbidden, phrase("must_be_played", "A tournament's game cannot be aborted. Play it, or resign.")};
inline constexpr Refusal kBothHaveMoved{Error::Forbidden,
                                        phrase("both_have_moved", "Both sides have moved. Resign or offer a draw.")};
inline constexpr Refusal kPuzzleUnderWay{Error::Forbidden,
                                         phrase("puzzle_under_way", "The puzzle is under way. Resign to give it up.")};
inline constexpr Refusal kNoDrawAlone{Error::Forbidden,
                                      phrase("no_draw_in_puzzle", "A puzzle has no draw. Play on, or give up.")};
inline constexpr Refusal kTakesNoDraws{Error::Forbidden,
                                       phrase("takes_no_draws", "This opponent takes no draws. Play on, or resign.")};
inline constexpr Refusal kJustOffered{
    Error::Forbidden, phrase("draw_just_offered", "You have just offered a draw. Play on before you offer again.")};
inline constexpr Refusal kNotAgainstComputer{
    Error::Forbidden, phrase("not_against_computer", "That is only for games against the computer.")};
inline constexpr Refusal kNothingToTakeBack{Error::Forbidden,
                                            phrase("nothing_to_take_back", "You have no move to take back.")};

/// The refusal of a move that the rules do not allow.
[[nodiscard]] constexpr Refusal refusalOf(rules::MoveError error) {
    switch (error) {
        case rules::MoveError::OffTheBoard:
            return {Error::IllegalMove,
                    phrase("cell_off_board", "That cell is off the board. Choose one of the legal moves.")};
        case rules::MoveError::Taken:
            return {Error::IllegalMove, phrase("cell_taken", "That cell is taken. Choose an empty one.")};
        case rules::MoveError::NotTheLowest:
            return {Error::IllegalMove,
                    phrase("cell_not_lowest", "Marks fall in this game. Choose the lowest empty cell of a column.")};
        case rules::MoveError::WrongSmallBoard:
            return {Error::IllegalMove,
                    phrase("wrong_small_board",
                           "Play in the small board that you were sent to, or in any open one if that is closed.")};
        case rules::MoveError::NotOneCell:
            return {Error::IllegalMove,
                    phrase("move_not_a_cell", "A move in this game is [row, col]. Choose one of the legal moves.")};
        case rules::MoveError::NoSuchStep:
            return {Error::IllegalMove,
                    phrase("no_such_step", "No piece can make that step. Choose one of the legal moves.")};
        case rules::MoveError::GameOver:
            break;
    }
    return kGameOver;
}

}  // namespace noughts::match
