// A study's text has one word for the review, "e2e4:35;e7e5:-20", and one for each variation. Each
// names its moves, so what is left from before an undo does no harm.
#include "shell/games/sargon/findings.h"

#include "analysis/review_text.h"
#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/say.h"
#include "shell/games/sargon/pgn.h"
#include "shell/games/sargon/state.h"

enum { ANALYSIS_NODES = 2000000, USUAL_DEPTH = 4, DEEPEST_EXPLAINED = 8 };

static Move game_move(const Findings *findings, int ply)
{
    return variations_move(&findings->variations, MAIN_LINE, ply);
}

static void note_review(Findings *findings, int ply, const MoveReview *review)
{
    findings->reviews[ply] = *review;
    findings->reviewed += ply == findings->reviewed;
}

static void read_reviews(Findings *findings, const char *word)
{
    Position position = sargon_first_position(findings->variations.game);
    for (int ply = 0; ply < findings_to_review(findings); ply++, word += *word == ';') {
        const Move move = game_move(findings, ply);
        char name[MOVE_TEXT_SIZE];
        MoveReview review;
        uci_move_write(move, name);
        word = ascii_after(word, name);
        if (!word || *word++ != ':' || review_read(&word, &position, move, &review))
            return;
        note_review(findings, ply, &review);
        position_play(&position, move);
    }
}

// Leaves in `aside` the variations that have no place now. One that branches from moves that were
// undone is wanted again if they are played again.
static void read_study(Findings *findings, const char *study, Buffer *aside)
{
    for (size_t length; (length = study_next_word(&study)) > 0; study += length) {
        if (*study != '@')
            read_reviews(findings, study);
        else if (!variations_read(&findings->variations, study) &&
                 aside->length + length + 1 < sizeof findings->aside)
            say(aside, " %.*s", (int)length, study);
    }
}

void findings_begin(Findings *findings, const Record *game, RecordWorkspace *workspace)
{
    Buffer aside = buffer_over(findings->aside, sizeof findings->aside);
    variations_begin(&findings->variations, game);
    findings->reviewed = 0;
    findings->changed = false;
    findings->survey.position = (Position){0};
    if (game->source_length > 0 && !ascii_is_among('@', game->study)) {
        PgnGame source;
        sargon_read_source(game, workspace, &source);
        variations_take_from_pgn(&findings->variations, &source);
    }
    read_study(findings, game->study, &aside);
}

bool findings_write(Findings *findings, Record *game)
{
    if (!findings->changed)
        return false;
    Buffer aside = buffer_over(findings->aside, sizeof findings->aside);
    read_study(findings, game->study, &aside);
    const bool had_lines = findings->variations.removed.end > 0 || ascii_is_among('@', game->study);
    Buffer study = buffer_over(game->study, sizeof game->study);
    for (int ply = 0; ply < findings->reviewed; ply++) {
        char name[MOVE_TEXT_SIZE];
        uci_move_write(game_move(findings, ply), name);
        say(&study, "%s%s:", ply > 0 ? ";" : "", name);
        review_write(&findings->reviews[ply], &study);
    }
    variations_write(&findings->variations, &study);
    // With no variation at all, the source's would be taken again.
    if (had_lines && findings->variations.count == 1 && game->source_length > 0)
        say(&study, "%s@0", study.length > 0 ? " " : "");
    record_merge_study(game, aside.text);
    findings->changed = false;
    return true;
}

TrackedPosition findings_position(const Findings *findings, int ply)
{
    const Position start = sargon_first_position(findings->variations.game);
    TrackedPosition tracked;
    tracked_position_begin(&tracked, &start);
    for (int i = 0; i < ply; i++)
        tracked_position_play(&tracked, game_move(findings, i));
    return tracked;
}

int findings_side_at(const Findings *findings, int ply)
{
    return sargon_side_at(findings->variations.game, ply);
}

int findings_to_review(const Findings *findings)
{
    const int played = findings->variations.game->played;
    return played < MOST_REVIEWED ? played : MOST_REVIEWED;
}

bool findings_review_next(Findings *findings, const Judge *judge)
{
    const int ply = findings->reviewed;
    const TrackedPosition before = findings_position(findings, ply);
    MoveReview review;
    if (review_move(judge, &before, game_move(findings, ply), &review) != SEARCH_DONE)
        return false;
    note_review(findings, ply, &review);
    return findings->changed = true;
}

ReviewTally findings_tally(const Findings *findings, int side)
{
    ReviewTally tally = {0};
    for (int ply = findings_side_at(findings, 0) != side; ply < findings->reviewed; ply += 2)
        review_tally_add(&tally, &findings->reviews[ply]);
    return tally;
}

int findings_next_error(const Findings *findings, int ply)
{
    const Record *game = findings->variations.game;
    const int own = sargon_own_side(game);
    for (int passed = 0; passed < findings->reviewed; passed++) {
        const int error = ((ply < findings->reviewed ? ply : 0) + passed) % findings->reviewed;
        if (findings->reviews[error].mark != MARK_NONE &&
            (own == BOTH_SIDES || own == findings_side_at(findings, error)))
            return error;
    }
    return NO_PLY;
}

// That of the 1978 opponent, which looks less far once it has seen a mate.
static int depth_at(const Record *game, int ply)
{
    const Options *options = &game->options;
    if (game->players[0][0] || options->values[SARGON_IMPROVED] || sargon_rating(options) ||
        sargon_is_for_two(options))
        return USUAL_DEPTH;
    const GameState state = record_state_at(game, ply);
    return CHESS_OF(&state)->depth < DEEPEST_EXPLAINED ? CHESS_OF(&state)->depth
                                                       : DEEPEST_EXPLAINED;
}

void findings_look_at(Findings *findings, const Position *position, int ply, bool explains)
{
    Survey *survey = &findings->survey;
    survey->position = *position;
    survey->explains = explains;
    survey->done = false;
    survey->depth = depth_at(findings->variations.game, ply);
    survey->ranking =
        (MoveRanking){survey->moves, .capacity = explains ? MOST_WEIGHED : BEST_LINES};
    explain_position(position, &survey->explained);
}

typedef struct {
    Survey *survey;
    const Judge *judge;
    MoveRanking incoming;
    int expected; // lines at each depth
} SurveySearch;

static void take_whole_depth(const SurveySearch *search)
{
    MoveRanking *ranking = &search->survey->ranking;
    ranking->count = search->incoming.count;
    __builtin_memcpy(ranking->moves, search->incoming.moves,
                     (size_t)ranking->count * sizeof *ranking->moves);
}

static void note_line(void *search, const SearchResult *result)
{
    if (result->rank == ((const SurveySearch *)search)->expected)
        take_whole_depth(search);
}

static bool should_stop(void *search)
{
    const Judge *judge = ((const SurveySearch *)search)->judge;
    return judge->should_stop && judge->should_stop(judge->context);
}

void findings_search(Findings *findings, const ChessHistory *history, const Judge *judge)
{
    Survey *survey = &findings->survey;
    const int capacity = survey->ranking.capacity;
    MoveList legal;
    position_legal_moves(&survey->position, &legal);
    SurveySearch search = {survey,
                           judge,
                           {findings->incoming, .capacity = capacity},
                           legal.count < capacity ? legal.count : capacity};
    const SearchRequest request = {.setup.style =
                                       survey->explains ? CHESS_STYLE_1978 : CHESS_STYLE_IMPROVED,
                                   .depth = survey->explains ? survey->depth : 0,
                                   .nodes = survey->explains ? 0 : ANALYSIS_NODES,
                                   .should_stop = should_stop,
                                   .report = note_line,
                                   .context = &search};
    searcher_forget(judge->searcher);
    survey->done =
        explain_moves(judge->searcher, &survey->position, survey->explains ? NULL : history,
                      &request, &search.incoming) != SEARCH_STOPPED;
    if (survey->done && (survey->explains || survey->ranking.count == 0))
        take_whole_depth(&search);
}
