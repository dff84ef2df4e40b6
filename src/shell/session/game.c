#include "shell/session/game.h"

#include "notation/say.h"

static const Rulebook *rules_of(const Game *game)
{
    return game->record.type->rules;
}

void game_init(Game *game, const GameType *type, Archive *archive, Opponent opponent)
{
    game->archive = archive;
    game->opponent = opponent;
    game->opponent.memory = registry_engine(archive->registry, type, opponent.memory);
    game->unfinished = game->unsaved = game->resigned = false;
    record_start(&game->record, type, NULL, 0);
}

// A game that comes already over was not won or lost here, and does not count.
void game_take_up(Game *game)
{
    archive_begin(game->archive, &game->record);
    game->can_undo = record_rebuild(&game->record, &game->state);
    game->unfinished = true;
    game->resigned = false;
    game->record.counted |= game_turn(game) == TURN_NOBODY;
}

bool game_resume(Game *game)
{
    if (!archive_resume(game->archive, game->record.type, &game->record))
        return false;
    game_take_up(game);
    return true;
}

Turn game_turn(const Game *game)
{
    return rules_of(game)->turn(&game->state);
}

void game_tell_result(const Game *game, Buffer *out)
{
    if (rules_of(game)->points)
        say(out, "Game over, with %u points.", rules_of(game)->points(&game->state));
    else
        rules_of(game)->tell_result(&game->state, out);
}

void game_save(Game *game)
{
    if (game->unfinished && game->unsaved)
        archive_save(game->archive, &game->record);
    game->unsaved = false;
}

void game_settle(Game *game)
{
    game->unfinished = game_turn(game) != TURN_NOBODY && !game->resigned;
    game->unsaved = true;
    if (!game->unfinished)
        archive_finish(game->archive, &game->record, &game->state);
    else if (!rules_of(game)->real_time)
        game_save(game);
}

bool game_play(Game *game, uint16_t move, Buffer *words)
{
    const Rulebook *rules = rules_of(game);
    const bool recorded = rules->real_time ? record_add_turn(&game->record, (uint8_t)move)
                                           : record_add(&game->record, move);
    if (!rules->real_time) {
        rules->tell_move(&game->state, move, words);
        game->can_undo |= game_turn(game) == TURN_PLAYER;
    }
    rules->play(&game->state, rules->real_time ? RUN(move, 1) : move);
    game_settle(game);
    return recorded;
}

static bool retrace(Game *game, bool (*step)(Record *, GameState *))
{
    if (!game->resigned && !step(&game->record, &game->state))
        return false;
    game->resigned = false;
    game->can_undo = record_rebuild(&game->record, &game->state);
    game_settle(game);
    return true;
}

bool game_undo(Game *game)
{
    return retrace(game, record_undo);
}

bool game_redo(Game *game)
{
    return !game->resigned && retrace(game, record_redo);
}

void game_resign(Game *game)
{
    game->resigned = true;
    game_settle(game);
}

uint16_t game_choose(const Game *game)
{
    return rules_of(game)->choose(&game->state, &game->opponent);
}

uint16_t game_hint(const Game *game)
{
    return rules_of(game)->hint(&game->state, &game->opponent);
}
