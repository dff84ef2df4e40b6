#include "shell/session/game.h"

#include "notation/say.h"
#include "shell/record/clocks.h"

enum { MOVES_TO_PLAN_FOR = 25 };

static const Rulebook *rules_of(const Game *game)
{
    return game->record.type->rules;
}

void game_init(Game *game, const GameType *type, Archive *archive, Opponent opponent)
{
    game->archive = archive;
    game->opponent = opponent;
    game->opponent.memory = registry_engine(archive->registry, type, opponent.memory);
    game->taken_up = game->unsaved = game->ticking = false;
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

// Only a game that is played from the start, and by one person, can count.
static void rebuild(Game *game)
{
    GameFacts *facts = &game->record.facts;
    game->can_undo = record_rebuild(&game->record, &game->state) || facts_ended_off_board(facts);
    if (facts->score == SCORE_OPEN &&
        (game->record.set_up || (facts->given > 0 && !record_is_puzzle(&game->record)) ||
         game_turn(game) == TURN_NOBODY || facts->seat ||
         record_players_side(&game->record) == BOTH_SIDES))
        facts->score = SCORE_NONE;
    game->draw_offered = game->ticking = false;
}

static bool has_rated_opponent(const Game *game)
{
    const Rulebook *rules = rules_of(game);
    return rules->rating_of_table &&
           rules->rating_of_table(rules->score_table(&game->record.options)) > 0;
}

static void begin(Game *game)
{
    Record *record = &game->record;
    const bool is_new = !record->facts.id && !record->facts.opened;
    if (rules_of(game)->tidy_options)
        rules_of(game)->tidy_options(&record->options);
    if (rules_of(game)->deal && is_new && record->facts.score == SCORE_OPEN)
        rules_of(game)->deal(record, &(Opponent){.memory = game->opponent.memory});
    rebuild(game);
    game->taken_up = true;
    game->owes_word_of_help = false;
    game->reviewed = 0;
    game->score_before_ending = record->facts.score;
    if (!is_new)
        return;
    archive_name_game(game->archive, record);
    record->facts.rated =
        record->facts.score == SCORE_OPEN &&
        (record_is_puzzle(record) || (record->played == 0 && has_rated_opponent(game)));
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

// Returns whether another copy has gone on with the game. `is_listed` is false if it was removed.
static bool catch_up(Game *game, bool *is_listed)
{
    const Moment saved = game->record.facts.saved;
    *is_listed = archive_follow(game->archive, &game->record);
    if (game->record.facts.saved == saved)
        return false;
    game->unsaved = false;
    begin(game);
    return true;
}

void game_follow(Game *game)
{
    if (game_is_resumable(game) && record_has_begun(&game->record) && !game->unsaved)
        catch_up(game, &game->taken_up);
}

Turn game_turn(const Game *game)
{
    return facts_ended_off_board(&game->record.facts) ? TURN_NOBODY
                                                      : rules_of(game)->turn(&game->state);
}

void game_tell_streak(Archive *archive, const GameType *type, Buffer *out)
{
    const TrackRecord *track = archive_track_record(archive, type);
    say(out, "%sStreak: %d. Best: %d.",
        out->length > 0 && out->text[out->length - 1] != '\n' ? " " : "", track->streak,
        track->best_streak);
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
    if (record_is_puzzle(&game->record))
        game_tell_streak(game->archive, game->record.type, out);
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
    game->score_before_ending = facts.score;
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

static void end_off_board(Game *game, Ending ending, Result result)
{
    GameFacts *facts = &game->record.facts;
    make_own(game);
    game->score_before_ending = facts->score;
    game->can_undo = true;
    game->ticking = false;
    facts->ending = (uint8_t)ending;
    facts->result = (uint8_t)result;
    game_settle(game);
}

static Result loss_for(int side)
{
    return side == 0 ? RESULT_SECOND_WINS : RESULT_FIRST_WINS;
}

static uint32_t time_left(const Game *game)
{
    return record_time_left(&game->record, game->record.played, true);
}

bool game_is_on_the_clock(const Game *game)
{
    const Record *record = &game->record;
    return record_time_control(record).base > 0 && (uint32_t)record->played > record->facts.given &&
           !record->facts.opened && game_turn(game) != TURN_NOBODY;
}

void game_tick(Game *game, uint32_t now, bool lets_run)
{
    const uint32_t passed = game->ticking ? now - game->ticked_at : 0,
                   left = passed ? time_left(game) : 0;
    game->record.facts.spent += passed < left ? passed : left;
    game->unsaved |= passed > 0;
    game->ticked_at = now;
    game->ticking = lets_run && game_is_on_the_clock(game);
}

bool game_flag_falls(Game *game)
{
    if (!game_is_on_the_clock(game) || time_left(game) > 0)
        return false;
    bool unused;
    archive_refresh(game->archive);
    if (catch_up(game, &unused))
        return true;
    const ClockRules *clocks = rules_of(game)->clocks;
    const int side = clocks->side_to_move(&game->state);
    end_off_board(game, ENDING_TIME,
                  clocks->could_win(&game->state, !side) ? loss_for(side) : RESULT_DRAW);
    return true;
}

bool game_must_hurry(const Game *game)
{
    if (!game->ticking || game_turn(game) != TURN_COMPUTER)
        return false;
    const uint32_t spent = game->record.facts.spent, left = time_left(game);
    return spent > left / MOVES_TO_PLAN_FOR + record_time_control(&game->record).increment / 2 ||
           spent > left;
}

// In whole ticks, as it is stored.
static bool record_move(Game *game, uint16_t move)
{
    Record *record = &game->record;
    const TimeControl control = record_time_control(record);
    const uint32_t left =
        control.base == 0 ? 0
                          : time_left(game) + (game_is_on_the_clock(game) ? control.increment : 0);
    if (!record_add(record, move))
        return false;
    record->clocks[record->played - 1] = (left + CLOCK_TICK - 1) / CLOCK_TICK * CLOCK_TICK;
    record->facts.spent = 0;
    game->reviewed = 0;
    game->draw_offered = game->ticking = false;
    return true;
}

void game_note_help(Game *game)
{
    GameFacts *facts = &game->record.facts;
    if (facts->rated && facts->score == SCORE_OPEN) {
        facts->rated = false;
        game->unsaved = game->owes_word_of_help = true;
        game_save(game);
    }
}

const char *game_word_of_help(Game *game)
{
    const bool owes = game->owes_word_of_help;
    game->owes_word_of_help = false;
    return !owes                             ? NULL
           : record_is_puzzle(&game->record) ? "With help, this puzzle ends your streak."
                                             : "With help, this game is no longer rated.";
}

bool game_play(Game *game, uint16_t move, Buffer *words)
{
    const Rulebook *rules = rules_of(game);
    if (game_flag_falls(game))
        return true;
    make_own(game);
    const bool recorded =
        rules->real_time ? record_add_turn(&game->record, (uint8_t)move) : record_move(game, move);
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
    const bool ended_off_board = facts_ended_off_board(facts);
    if (facts->ending == ENDING_TIME || facts->ending == ENDING_AGREEMENT ||
        (is_over(game) && !ended_off_board && facts->saved))
        branch_off(game, (GameFacts){.origin = facts->origin ? facts->origin : facts->id,
                                     .score = SCORE_NONE,
                                     .seat = facts->seat,
                                     .given = facts->given});
    if (ended_off_board) {
        facts->ending = ENDING_NONE;
        facts->score = game->score_before_ending;
    } else {
        record_undo(&game->record, &game->state);
        facts->spent = 0;
    }
    game_note_help(game);
    rebuild(game);
    game_settle(game);
    return true;
}

bool game_redo(Game *game)
{
    if (facts_ended_off_board(&game->record.facts) || !record_redo(&game->record, &game->state))
        return false;
    game->record.facts.spent = 0;
    game->can_undo = record_rebuild(&game->record, &game->state);
    game_settle(game);
    return true;
}

static int mover_of_two(const Game *game)
{
    return rules_mover(rules_of(game), &game->state);
}

bool game_awaits_link(const Game *game)
{
    const int seat = record_seat(&game->record);
    return seat != NO_SIDE && game_turn(game) != TURN_NOBODY && mover_of_two(game) != seat;
}

void game_name_resigner(const Game *game, Buffer *out)
{
    if (mover_of_two(game) >= 0 && record_seat(&game->record) == NO_SIDE &&
        rules_of(game)->name_side)
        rules_of(game)->name_side(&game->record.options, mover_of_two(game), out);
}

// Between two people at one board, it is the one to move who resigns.
void game_resign(Game *game)
{
    const int seat = record_seat(&game->record), mover = mover_of_two(game);
    end_off_board(game, ENDING_RESIGNATION,
                  loss_for(seat != NO_SIDE    ? seat
                           : mover != NO_SIDE ? mover
                                              : record_players_side(&game->record)));
}

// Judging takes a moment, and nothing may break into it.
void game_offer_draw(Game *game, Buffer *answer)
{
    const int mover = mover_of_two(game);
    const char *refusal = mover != NO_SIDE
                              ? NULL
                              : rules_of(game)->answer_draw(
                                    &game->state, &(Opponent){.memory = game->opponent.memory});
    if (refusal) {
        buffer_add(answer, refusal);
    } else if (mover != NO_SIDE && !game->draw_offered) {
        game->draw_offered = true;
        rules_of(game)->name_side(&game->record.options, mover, answer);
        say(answer, " offers a draw.");
    } else {
        say(answer, "The draw is accepted.");
        end_off_board(game, ENDING_AGREEMENT, RESULT_DRAW);
    }
}

uint16_t game_choose(const Game *game)
{
    return rules_of(game)->choose(&game->state, &game->opponent);
}

uint16_t game_hint(Game *game)
{
    game_note_help(game);
    return rules_of(game)->hint(&game->state, &game->opponent);
}
