// What is done the same way for every game: rebuilding, undoing and redoing.
#include "shell/record/rulebook.h"

const Rulebook *rulebook_of(GameId game)
{
    static const Rulebook *const rulebooks[GAME_COUNT] = {[GAME_SARGON] = &chess_rulebook,
                                                          [GAME_TICTACTOE] = &tictactoe_rulebook,
                                                          [GAME_CUBE] = &cube_rulebook,
                                                          [GAME_INVADERS] = &invaders_rulebook};
    return rulebooks[game];
}

// Returns the number of moves before the last one that a player made, or -1.
static int play_through(const Record *record, GameState *state)
{
    const Rulebook *rules = rulebook_of(record->game);
    int before_players_move = -1;
    rules->begin(state, record);
    for (int i = 0; i < record->played; i++) {
        if (rules->turn(state) == TURN_PLAYER)
            before_players_move = i;
        rules->play(state, record->moves[i]);
    }
    return before_players_move;
}

void record_rebuild(const Record *record, GameState *state)
{
    play_through(record, state);
}

bool record_undo(Record *record, GameState *state)
{
    int played = play_through(record, state);
    if (played < 0 || record->game == GAME_INVADERS)
        return false;
    record->played = played;
    record_rebuild(record, state);
    return true;
}

bool record_redo(Record *record, GameState *state)
{
    const Rulebook *rules = rulebook_of(record->game);
    record_rebuild(record, state);
    if (record->played == record->length)
        return false;
    do {
        rules->play(state, record->moves[record->played++]);
    } while (record->played < record->length && rules->turn(state) != TURN_PLAYER);
    return true;
}

bool record_give_move_to(Record *record, Turn turn)
{
    if (record->game != GAME_SARGON && record->played > 0)
        return false;
    int plies = record->played + (record->set_up && record->start.side == BLACK);
    record->options.computer_first = (turn == TURN_COMPUTER) == (plies % 2 == 0);
    return true;
}
