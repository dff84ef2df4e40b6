#include "shell/games/sargon/dialog.h"

#include "analysis/openings.h"
#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/record/clocks.h"
#include "shell/session/standings.h"

typedef enum {
    OPPONENT_RATED,
    OPPONENT_1978,
    OPPONENT_IMPROVED,
    OPPONENT_FRIEND,
    OPPONENT_KINDS
} OpponentKind;

enum { RATED_STEPS = (RATING_MOST - RATING_LEAST) / RATING_STEP + 1 }; // full strength follows them

static const uint16_t time_controls[] = {0,
                                         TIME_CONTROL(1, 0),
                                         TIME_CONTROL(2, 1),
                                         TIME_CONTROL(3, 0),
                                         TIME_CONTROL(3, 2),
                                         TIME_CONTROL(5, 0),
                                         TIME_CONTROL(5, 3),
                                         TIME_CONTROL(10, 0),
                                         TIME_CONTROL(10, 5),
                                         TIME_CONTROL(15, 10),
                                         TIME_CONTROL(30, 0),
                                         TIME_CONTROL(30, 20),
                                         TIME_CONTROL(90, 30)};

enum { TIME_CONTROLS = sizeof time_controls / sizeof *time_controls };

static int opponent_in(const Options *options)
{
    return sargon_is_for_two(options)         ? OPPONENT_FRIEND
           : sargon_rating(options)           ? OPPONENT_RATED
           : options->values[SARGON_IMPROVED] ? OPPONENT_IMPROVED
                                              : OPPONENT_1978;
}

static uint16_t suggested_opponent(const Stage *stage)
{
    return (uint16_t)player_rating_next_opponent(
        &archive_track_record(stage->archive, stage->type)->now);
}

static void choose_opponent(const Stage *stage, Options *options, int kind)
{
    uint16_t *values = options->values;
    values[SARGON_PLAYERS] = kind == OPPONENT_FRIEND ? 2 : 1;
    if (kind == OPPONENT_RATED && !values[SARGON_ELO])
        values[SARGON_ELO] = suggested_opponent(stage);
    if (kind == OPPONENT_1978 || kind == OPPONENT_IMPROVED) {
        values[SARGON_ELO] = 0;
        values[SARGON_IMPROVED] = kind == OPPONENT_IMPROVED;
    }
}

static bool has_rating(const Options *options)
{
    return opponent_in(options) == OPPONENT_RATED;
}

static bool has_level(const Options *options)
{
    return !has_rating(options) && !sargon_is_for_two(options);
}

static bool is_for_one(const Options *options)
{
    return !sargon_is_for_two(options);
}

static int step_in(const Options *options)
{
    return sargon_rating(options) > RATING_MOST
               ? RATED_STEPS
               : (sargon_rating(options) - RATING_LEAST) / RATING_STEP;
}

static void choose_step(const Stage *stage, Options *options, int step)
{
    (void)stage;
    options->values[SARGON_ELO] =
        (uint16_t)(step == RATED_STEPS ? RATING_FULL_STRENGTH : RATING_LEAST + step * RATING_STEP);
}

static void name_step(const Options *options, int step, Buffer *out)
{
    (void)options;
    if (step == RATED_STEPS)
        say(out, "Full strength");
    else
        say(out, "%d%s", RATING_LEAST + step * RATING_STEP, step == 0 ? " (beginner)" : "");
}

static void name_level(const Options *options, int level, Buffer *out)
{
    say(out, "%d", level);
    if (options->values[SARGON_IMPROVED])
        return;
    if (rating_of_1978_level(level))
        say(out, " (about %d)", rating_of_1978_level(level));
    else
        say(out, " (%sslow)", level > 8 ? "very " : "");
}

static int clock_in(const Options *options)
{
    int index = TIME_CONTROLS - 1;
    while (time_controls[index] > options->values[SARGON_CLOCK])
        index--;
    return index;
}

static void choose_clock(const Stage *stage, Options *options, int index)
{
    (void)stage;
    options->values[SARGON_CLOCK] = time_controls[index];
}

static void name_clock(const Options *options, int index, Buffer *out)
{
    const int minutes = time_controls[index] >> 8, seconds = time_controls[index] & 0xFF;
    (void)options;
    say(out, minutes == 0 ? "None" : seconds == 0 ? "%d min" : "%d min + %d s", minutes, seconds);
}

// clang-format off
const FormRow sargon_form[] = {
    {"Opponent", SARGON_PLAYERS, .words = (const char *const[]){"Rated", "1978", "Improved", "Friend"},
     .count = OPPONENT_KINDS, .value_in = opponent_in, .choose = choose_opponent},
    {"Rating", SARGON_ELO, .name = name_step, .applies = has_rating,
     .count = RATED_STEPS + 1, .value_in = step_in, .choose = choose_step},
    {"Level", SARGON_LEVEL, .name = name_level, .applies = has_level},
    {"You play", SARGON_PLAYER, .words = chess_side_names, .applies = is_for_one},
    {"White", SARGON_WHITE, .applies = sargon_is_for_two},
    {"Black", SARGON_BLACK, .applies = sargon_is_for_two},
    {"Clock", SARGON_CLOCK, .name = name_clock,
     .count = TIME_CONTROLS, .value_in = clock_in, .choose = choose_clock},
    {0},
};
// clang-format on

static bool is_newcomer(const Stage *stage, const Options *options)
{
    Options usual;
    options_default(&usual, sargon_options);
    return same_bytes(options, &usual, sizeof usual) &&
           !archive_unfinished(stage->archive, stage->type, 0) &&
           !archive_finished(stage->archive, stage->type) &&
           score_table_is_empty(scores_table(archive_scores(stage->archive), stage->type, options));
}

// Someone who took the last suggestion gets the next. Any other choice stands.
void sargon_suggest(const Stage *stage, Options *options)
{
    const TrackRecord *history = archive_track_record(stage->archive, stage->type);
    const int last = player_rating_next_opponent(&history->before);
    if (is_newcomer(stage, options) ||
        (sargon_rating(options) == last && history->latest_opponent == last))
        options->values[SARGON_ELO] = suggested_opponent(stage);
}

void sargon_introduce(const Stage *stage, const Record *draft, Buffer *out)
{
    if (draft->facts.given > 0) {
        const int opening = sargon_opening(draft, draft->played);
        if (opening != NO_OPENING)
            opening_add_name(opening, out);
        say(out, "%sA game that begins after its first move does not count in your scores.",
            out->length > 0 ? ". " : "");
    } else if (archive_track_record(stage->archive, stage->type)->latest) {
        standings_add_rating(stage->archive, stage->type, out);
    }
}

// The next one from `number` on whose name has what is typed; or the count.
static int next_opening(const Session *session, int number, char name[LABEL_SIZE])
{
    for (; number < opening_count(); number++) {
        Buffer out = buffer_over(name, LABEL_SIZE);
        opening_add_name(number, &out);
        if (opening_name_has(name, session->menus.states[PAGE_OWN].field))
            break;
    }
    return number;
}

static int list_openings(const Session *session, Choices *rows)
{
    char name[LABEL_SIZE];
    int count = 0;
    for (int number = 0; (number = next_opening(session, number, name)) < opening_count();
         number++, count++)
        if (count >= session->menus.states[PAGE_OWN].first && rows->count < ROWS_IN_VIEW)
            __builtin_memcpy(rows->items[rows->count++].label, name, ascii_length(name));
    return count;
}

static void count_openings(const Session *session, Buffer *out)
{
    say_count(out, list_openings(session, &(Choices){0}), "opening");
    say(out, ".");
}

static void choose_opening(Session *session, int row)
{
    char name[LABEL_SIZE];
    int number = next_opening(session, 0, name);
    while (row-- > 0)
        number = next_opening(session, number + 1, name);
    sargon_begin_with(&session->draft, number);
    menus_close(&session->menus, PAGE_OWN);
    session->menus.focus[session->menus.depth] = ACTION_START;
}

const PageRow openings_page = {"Begin with an opening", count_openings, LIST_OWN_PAGE,
                               "Find a name",           list_openings,  ROWS_IN_VIEW,
                               .choose = choose_opening};
