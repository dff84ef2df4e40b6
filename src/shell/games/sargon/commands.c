#include "shell/games/sargon/commands.h"

#include "analysis/openings.h"
#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/say.h"
#include "shell/games/sargon/opponent.h"
#include "shell/games/sargon/reports.h"
#include "shell/games/sargon/words.h"
#include "shell/session/standings.h"
#include "shell/session/talk.h"

enum { MOST_NAMED = 12, LONGEST_WORD = 24 };

static Judge judge_for(const Talk *talk)
{
    return (Judge){.searcher = sargon_searcher(&talk->game->opponent)};
}

static Findings *study(Talk *talk, Record *record)
{
    Findings *findings = &sargon_study_memory(&talk->game->opponent)->findings;
    if (record->facts.id == talk->game->record.facts.id) {
        game_note_help(talk->game);
    }
    archive_fetch_study(talk->game->archive, record);
    findings_begin(findings, record, archive_workspace(talk->game->archive));
    return findings;
}

static Findings *review_whole(Talk *talk, Record *record)
{
    Findings *findings = study(talk, record);
    const Judge judge = judge_for(talk);
    while (findings->reviewed < findings_to_review(findings) &&
           findings_review_next(findings, &judge))
        continue;
    if (findings_write(findings, record))
        archive_keep_study(talk->game->archive, record);
    return findings;
}

// The game in progress, unless another has been reviewed or told since its last move.
static Record *subject(Talk *talk)
{
    const GameId id = talk->game->reviewed;
    const bool is_another =
        id && id != talk->game->record.facts.id &&
        (talk->spare->facts.id == id || archive_load(talk->game->archive, id, talk->spare));
    return is_another ? talk->spare : &talk->game->record;
}

static void review(Talk *talk, const char *id)
{
    const Entry *named = archive_find(talk->game->archive, game_id_read(id));
    ReportRows report;
    if (*id && (!named || named->summary.type != talk->game->record.type)) {
        talk_tell(talk, "There is no game of chess with that id. Type games for the list.");
        return;
    }
    talk->game->reviewed = named ? named->summary.facts.id : talk->game->reviewed;
    Record *record = subject(talk);
    if (record->played == 0) {
        talk_tell(talk, "There is no move to review.");
        return;
    }
    const Findings *findings = review_whole(talk, record);
    talk_open_report(talk, &report);
    for (int ply = 0; ply < findings->reviewed; ply++)
        if (findings->reviews[ply].mark != MARK_NONE)
            report_move(findings, ply, &report);
    report_summary(findings, &report);
}

// Takes the next word off the text as a move, or says why it is none.
static bool take_move(Talk *talk, const Position *position, const char **text, Move *move)
{
    char word[LONGEST_WORD];
    Buffer out = buffer_over(word, sizeof word);
    for (; **text && !ascii_is_space(**text); ++*text)
        buffer_add_bytes(&out, *text, 1);
    *text = ascii_skip_spaces(*text);
    const char *fault = san_read_typed(
        position, word, settings_hints(&talk->game->archive->settings).language, move);
    if (fault)
        talk_tell(talk, "Cannot play %s: %s.", word, fault);
    return !fault;
}

static int next_error(const void *findings, int ply)
{
    return findings_next_error(findings, ply);
}

static void tell_board_at(Talk *talk, const Record *record, int ply)
{
    const GameState state = record_state_at(record, ply);
    sargon_tell_board(&state, talk->line);
    talk->send(talk);
}

static void retry(Talk *talk, const char *operand)
{
    const Findings *findings = review_whole(talk, subject(talk));
    const Judge judge = judge_for(talk);
    int number;
    const int ply = talk_take_error(talk, &operand, next_error, findings, &number);
    if (ply == NO_PLY)
        return;
    const TrackedPosition before = findings_position(findings, ply);
    ReportRows report;
    MoveReview tried;
    Move move;
    talk_open_report(talk, &report);
    if (!*operand) {
        tell_board_at(talk, findings->variations.game, ply);
        report_task(findings, ply, &report);
        talk_tell(talk, "Type retry %d and a move.", number);
    } else if (take_move(talk, &before.position, &operand, &move) &&
               review_retry(&judge, &before, &findings->reviews[ply], move, &tried) ==
                   SEARCH_DONE) {
        report_try(findings, ply, &tried, &report);
        if (tried.mark == MARK_NONE && next_error(findings, ply + 1) > ply)
            talk_tell(talk, "Type retry %d for the next.", number + 1);
        else if (tried.mark == MARK_NONE)
            talk_tell(talk, "That was the last error.");
    }
}

static const Survey *look_at(Talk *talk, Findings *findings, const TrackedPosition *tracked,
                             int ply, bool explains)
{
    const Judge judge = judge_for(talk);
    findings_look_at(findings, &tracked->position, ply, explains);
    findings_search(findings, &tracked->history, &judge);
    return &findings->survey;
}

static void analyse(Talk *talk, const char *moves)
{
    Findings *findings = study(talk, subject(talk));
    TrackedPosition tracked = findings_position(findings, findings->variations.game->played);
    ReportRows report;
    for (Move move; *moves; tracked_position_play(&tracked, move))
        if (!take_move(talk, &tracked.position, &moves, &move))
            return;
    talk_open_report(talk, &report);
    report_best_lines(look_at(talk, findings, &tracked, NO_PLY, false), &report);
}

static void tell_control(Talk *talk, const BoardControl *control)
{
    for (int side = WHITE; side <= BLACK; side++) {
        int count = 0;
        say(talk->line, "%s leads in attacks on", chess_side_names[side]);
        for (int i = 0; i < SQUARE_COUNT; i++) {
            const int square = SQUARE(i / 8, i % 8),
                      lead = side == WHITE ? control->attacks[square] : -control->attacks[square];
            if (lead <= 0)
                continue;
            say(talk->line, count++ > 0 ? ", " : " ");
            say_square(talk->line, square);
            say(talk->line, " by %d", lead);
        }
        talk_tell(talk, count > 0 ? "." : " no square.");
    }
}

static void why(Talk *talk, const char *operand)
{
    Record *record = subject(talk);
    const bool is_about_now = ascii_same(operand, "now") || record->played == 0;
    if (*operand && !ascii_same(operand, "now")) {
        talk_tell(talk, "Type why for the last move, or why now for the position as it is.");
        return;
    }
    const int ply = record->played - !is_about_now;
    Findings *findings = study(talk, record);
    const TrackedPosition tracked = findings_position(findings, ply);
    const Survey *survey = look_at(talk, findings, &tracked, ply, true);
    ReportRows report;
    talk_open_report(talk, &report);
    talk_tell(talk, "%s, with %s to move.", is_about_now ? "As it is" : "Before the last move",
              chess_side_names[tracked.position.side]);
    report_explanation(survey, variations_move(&findings->variations, MAIN_LINE, ply), 0, &report);
    tell_control(talk, &survey->explained.control);
}

static void offer_draw(Talk *talk, const char *operand)
{
    (void)operand;
    if (game_turn(talk->game) == TURN_NOBODY) {
        talk_tell(talk, "There is no game left to draw.");
        return;
    }
    game_offer_draw(talk->game, talk->line);
    if (talk->game->draw_offered && game_turn(talk->game) != TURN_NOBODY)
        say(talk->line, " Type draw again to accept it, or move to play on.");
    talk->report(talk);
}

static void name_opening(Talk *talk)
{
    const Record *record = subject(talk);
    const int opening = sargon_opening(record, record->played);
    if (opening != NO_OPENING)
        opening_add_name(opening, talk->line);
    talk_tell(talk, opening != NO_OPENING ? "." : "This is no opening with a name.");
}

static bool goes_on_from(int number, int other)
{
    Opening longer, shorter;
    opening_get(number, &longer);
    opening_get(other, &shorter);
    return same_bytes(longer.moves, shorter.moves, (size_t)shorter.length * sizeof(Move));
}

// Returns how many have the words in their names; or 1, for the one whose whole name they are, or
// the only family whose name they begin.
static int find_openings(const char *words, int numbers[MOST_NAMED])
{
    int count = 0, families = 0, family = 0;
    for (int number = 0; number < opening_count(); number++) {
        char name[OPENING_NAME_SIZE];
        Buffer out = buffer_over(name, sizeof name);
        opening_add_name(number, &out);
        if (ascii_same(name, words)) {
            numbers[0] = number;
            return 1;
        }
        if (opening_name_has(name, words) && count < MOST_NAMED)
            numbers[count++] = number;
        if (ascii_after(name, words) && !ascii_is_among(':', name) && families++ == 0)
            family = number;
    }
    if (families == 1)
        numbers[0] = family;
    return families == 1 ? 1 : count;
}

static void begin_with(Talk *talk, int number)
{
    const Record *record = &talk->game->record;
    record_start(talk->spare, record->type, &record->options, (uint16_t)(record->seed + 1));
    sargon_begin_with(talk->spare, number);
    talk->take_up(talk);
    say(talk->line, "New game: ");
    name_opening(talk);
    tell_board_at(talk, record, record->played);
}

// Of several, the first is meant if the others only go on from it.
static void opening(Talk *talk, const char *words)
{
    int numbers[MOST_NAMED];
    const int count = *words ? find_openings(words, numbers) : 0;
    bool is_plain = count > 0 && count < MOST_NAMED;
    for (int i = 1; i < count; i++)
        is_plain &= goes_on_from(numbers[i], numbers[0]);
    for (int i = 0; i < count && !is_plain; i++) {
        say(talk->line, i > 0 ? "; " : "Say which: ");
        opening_add_name(numbers[i], talk->line);
    }
    if (!*words)
        name_opening(talk);
    else if (is_plain)
        begin_with(talk, numbers[0]);
    else
        talk_tell(talk, count == 0            ? "No opening has that in its name."
                        : count == MOST_NAMED ? "; or another."
                                              : ".");
}

static void rating(Talk *talk, const char *operand)
{
    (void)operand;
    const TrackRecord *history = archive_track_record(talk->game->archive, talk->game->record.type);
    standings_add_rating(talk->game->archive, talk->game->record.type, talk->line);
    for (int i = 0; i < history->count && history->latest; i++)
        say(talk->line, "%s%d", i > 0 ? ", " : "It has been ", history->ratings[i]);
    talk_tell(talk, history->latest ? "." : "Start with --elo 600.");
}

const Query sargon_commands[] = {
    {"fen", "give the position as FEN", .answer = sargon_write_fen},
    {"pgn", .help = "give the game as PGN"},
    {"draw", "offer a draw", .run = offer_draw},
    {"opening", "name the opening, or begin a new game with that one", .operand = "[NAME]",
     opening},
    {"rating", "give your rating, and an opponent to try", .run = rating},
    {"review", "list the errors of this game, or of that one", .operand = "[ID]", review},
    {"retry", "go back to your first error, or that one, and try a move",
     .operand = "[NUMBER] [MOVE]", retry},
    {"analyse", "give the best three lines, here or after those moves", .operand = "[MOVE...]",
     analyse},
    {"why", "show SARGON's thinking before the last move, or as it is", .operand = "[now]", why},
    {0}};
