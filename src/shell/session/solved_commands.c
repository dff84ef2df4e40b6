#include "shell/session/solved_commands.h"

#include "shell/session/solved_words.h"
#include "shell/session/talk.h"

// Only a puzzle minds help. Until it is over, neither this nor a review has anything to tell of it.
static void why(Talk *talk, const char *operand)
{
    (void)operand;
    ReportRows report;
    talk_open_report(talk, &report);
    solved_report_reason(&talk->game->record, talk->game->record.played, &report);
}

static void analyse(Talk *talk, const char *operand)
{
    (void)operand;
    Game *game = talk->game;
    Thinking thinking = {.opponent = &game->opponent};
    CellValues values = {0};
    ReportRows report;
    game_note_help(game);
    for (bool has_warned = false;
         solved_value_next(&game->state, &game->record, &thinking, &values);) {
        if (values.put_off && !has_warned)
            talk_tell(talk, "This may take a while. Control-C gives what is known by then.");
        has_warned = values.put_off;
    }
    talk_open_report(talk, &report);
    solved_report_values(&game->state, &game->record, &values, &report);
}

static void review_whole(const Talk *talk, SolvedReview *review)
{
    Thinking thinking = {.opponent = &talk->game->opponent};
    solved_review_begin(review, &talk->game->record);
    while (!solved_review_is_whole(review) && solved_review_on(review, &thinking))
        continue;
}

static void tell_review(Talk *talk, const char *operand)
{
    (void)operand;
    SolvedReview review;
    ReportRows report;
    review_whole(talk, &review);
    talk_open_report(talk, &report);
    solved_report_summary(&review, ACTION_NONE, &report);
    for (int ply = review.first; ply < review.end; ply++)
        if (solved_error_at(&review, ply))
            solved_report_move(&review, ply, &report);
}

static int next_own_error(const void *review, int ply)
{
    return solved_next_error(review, ply, false);
}

// A move may be a number too, so the error's is not to be left out before one.
static void retry(Talk *talk, const char *operand)
{
    const Record *game = &talk->game->record;
    const Rulebook *rules = game->type->rules;
    Thinking thinking = {.opponent = &talk->game->opponent};
    SolvedReview review;
    ReportRows report;
    Verdict verdict;
    uint16_t move;
    int number;
    review_whole(talk, &review);
    const int ply = talk_take_error(talk, &operand, next_own_error, &review, &number);
    if (ply == NO_ERROR)
        return;
    const GameState before = record_state_at(game, ply);
    const char *fault = *operand ? rules->read_move(&before, operand, &move) : NULL;
    talk_open_report(talk, &report);
    if (!*operand) {
        rules->tell_board(&before, talk->line);
        talk->send(talk);
        solved_report_task(&review, ply, &report);
        talk_tell(talk, "Type retry %d and a move.", number);
    } else if (fault) {
        talk_tell(talk, "Cannot play that: %s.", fault);
    } else if (solved_judge(&before, game, move, &thinking, &verdict)) {
        solved_report_try(&review, ply, move, &verdict, &report);
        if (verdict.got < verdict.best)
            return;
        if (next_own_error(&review, ply + 1) > ply)
            talk_tell(talk, "Type retry %d for the next.", number + 1);
        else
            talk_tell(talk, "That was the last error.");
    }
}

const Query solved_commands[] = {
    {"why", "say which rule chose the computer's last move", .run = why},
    {"analyse", "give the exact value of every free cell", .run = analyse,
     .can_be_cut_short = true},
    {"review", "list the moves that gave something away", .run = tell_review,
     .can_be_cut_short = true},
    {"retry", "go back to your first such move, or that one, and try another",
     .operand = "[NUMBER] [MOVE]", retry},
    {0}};
