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
    game->taken_up = game->unsaved = false;
    record_start(&game->record, type, NULL, 0);
}

static bool is_over(const Game *game)
{
    return game->record.facts.result != RESULT_NONE;
}

bool game_is_resumable(const Game *game)
{
    const Record *record = &game->record;
    return game->taken_up && !record->facts.opened && !is_over(game) &&
           (record->length > 0 || record->set_up);
}

// A game that is set up, or comes already over, was not played from the start.
static void rebuild(Game *game)
{
    GameFacts *facts = &game->record.facts;
    game->can_undo = record_rebuild(&game->record, &game->state) || facts_ended_off_board(facts);
    if (facts->score == SCORE_OPEN && (game->record.set_up || game_turn(game) == TURN_NOBODY))
        facts->score = SCORE_NONE;
}

static void begin(Game *game)
{
    rebuild(game);
    game->taken_up = true;
    game->score_before_resigning = game->record.facts.score;
    if (!game->record.facts.id && !game->record.facts.opened)
        archive_name_game(game->archive, &game->record);
}

void game_take_up(Game *game, const Record *record)
{
    game_save(game);
    if (game_is_resumable(game) && !record->facts.id && !record->facts.opened)
        archive_leave(game->archive, &game->record);
    record_copy(&game->record, record);
    begin(game);
}

bool game_resume(Game *game)
{
    game_save(game);
    const Summary *next = archive_unfinished(game->archive, game->record.type,
                                             game_is_resumable(game) ? game->record.facts.id : 0);
    if (!next || !archive_load(game->archive, next->facts.id, &game->record))
        return false;
    begin(game);
    return true;
}

void game_follow(Game *game)
{
    if (!game_is_resumable(game) || !record_has_begun(&game->record) || game->unsaved)
        return;
    const Moment saved = game->record.facts.saved;
    game->taken_up = archive_follow(game->archive, &game->record);
    if (game->record.facts.saved != saved)
        begin(game);
}

Turn game_turn(const Game *game)
{
    return facts_ended_off_board(&game->record.facts) ? TURN_NOBODY
                                                      : rules_of(game)->turn(&game->state);
}

void game_tell_result(const Game *game, Buffer *out)
{
    Summary summary;
    summarise(&game->record, &summary);
    if (facts_ended_off_board(&summary.facts))
        summary_tell_ending(&summary, out);
    else if (rules_of(game)->points)
        say(out, "Game over, with %u points.", rules_of(game)->points(&game->state));
    else
        rules_of(game)->tell_result(&game->state, out);
}

void game_save(Game *game)
{
    if (game->unsaved)
        archive_save(game->archive, &game->record);
    game->unsaved = false;
}

void game_settle(Game *game)
{
    static const Score scores[] = {[OUTCOME_WIN] = SCORE_WIN,
                                   [OUTCOME_DRAW] = SCORE_DRAW,
                                   [OUTCOME_LOSS] = SCORE_LOSS,
                                   [OUTCOME_NONE] = SCORE_OPEN};
    Record *record = &game->record;
    if (record->facts.opened)
        return;
    record_conclude(record, &game->state);
    if (record->facts.score == SCORE_OPEN && is_over(game)) {
        Summary summary;
        summarise(record, &summary);
        record->facts.score = (uint8_t)scores[summary_outcome(&summary)];
    }
    game->unsaved = true;
    if (is_over(game) || !rules_of(game)->real_time)
        game_save(game);
}

// The game that was there stays as it is, and a new one goes on from its moves.
static void branch_off(Game *game, GameFacts facts)
{
    game->record.facts = facts;
    game->score_before_resigning = facts.score;
    archive_name_game(game->archive, &game->record);
}

// Before any change, since from there on it is the player against the computer.
static void make_own(Game *game)
{
    Record *record = &game->record;
    const GameFacts practice = {.origin = record->facts.id,
                                .result = record->facts.result,
                                .ending = record->facts.ending,
                                .score = SCORE_NONE};
    if (!record->facts.opened)
        return;
    branch_off(game, record_has_begun(record) ? practice : (GameFacts){0});
    record->players[0][0] = record->players[1][0] = record->title[0] = '\0';
    record_rebuild(record, &game->state);
}

bool game_play(Game *game, uint16_t move, Buffer *words)
{
    const Rulebook *rules = rules_of(game);
    make_own(game);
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

bool game_undo(Game *game)
{
    GameFacts *facts = &game->record.facts;
    if (!game->can_undo)
        return false;
    make_own(game);
    if (facts_ended_off_board(facts)) {
        facts->ending = ENDING_NONE;
        facts->score = game->score_before_resigning;
    } else {
        if (is_over(game) && facts->saved)
            branch_off(game, (GameFacts){.origin = facts->origin ? facts->origin : facts->id,
                                         .score = SCORE_NONE});
        record_undo(&game->record, &game->state);
    }
    rebuild(game);
    game_settle(game);
    return true;
}

bool game_redo(Game *game)
{
    if (facts_ended_off_board(&game->record.facts) || !record_redo(&game->record, &game->state))
        return false;
    game->can_undo = record_rebuild(&game->record, &game->state);
    game_settle(game);
    return true;
}

// Between two people, it is the one to move who resigns.
void game_resign(Game *game)
{
    GameFacts *facts = &game->record.facts;
    const int mover = rules_of(game)->mover ? rules_of(game)->mover(&game->state) : -1;
    make_own(game);
    game->score_before_resigning = facts->score;
    game->can_undo = true;
    facts->ending = ENDING_RESIGNATION;
    facts->result = (mover >= 0 ? mover : record_players_side(&game->record)) == 0
                        ? RESULT_SECOND_WINS
                        : RESULT_FIRST_WINS;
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
