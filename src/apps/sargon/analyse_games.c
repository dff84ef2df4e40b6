// The analysis of PGN. Each game is copied item by item, and each move of its main line gains the
// score of the position after it and, where SARGON would have played another, that move's line.
#include "analysis/verdicts.h"
#include "apps/sargon/annotator.h"

typedef struct {
    const PgnGame *game;
    size_t item; // where the next move is looked for
} MainLine;

static Move next_main_move(void *context)
{
    MainLine *line = context;
    size_t item = pgn_next_main_move(line->game, line->item);
    line->item = item + 1;
    return item < line->game->count ? line->game->items[item].value : NO_MOVE;
}

// A mate needs no score.
static void annotate_move(Annotator *annotator, size_t item, size_t end, const MoveVerdict *verdict)
{
    const SearchResult *choice = &verdict->before.result;
    int side = verdict->before.position.side;
    pgn_add_move(&annotator->annotated, verdict->played);
    if (!verdict->mates)
        annotator_add_score(annotator, "[%eval ", search_result_score(&verdict->after.result),
                            !side, "]");
    annotator_copy_notes(annotator, item + 1, end, !verdict->mates, false);
    if (!verdict->agrees)
        annotator_add_line(annotator, choice->line.moves, choice->line.length,
                           "SARGON's choice: ", search_result_score(choice), side);
}

static void sign(Annotator *annotator, const SearchRequest *request)
{
    char name[64];
    snprintf(name, sizeof name, "SARGON, %s style, %ld %s",
             request->setup.style == CHESS_STYLE_1978 ? "1978" : "Improved",
             request->time.limited ? (long)request->time.limit : request->depth,
             request->time.limited ? "ms a move"
             : request->depth == 1 ? "ply"
                                   : "plies");
    annotator_offer_tag(annotator, "Annotator", name);
}

static void annotate(Annotator *annotator)
{
    const PgnGame *read = &annotator->read;
    Analyst *analyst = annotator->analyst;
    size_t item = pgn_next_main_move(read, 0);
    annotator_copy(annotator, 0, item);
    sign(annotator, &analyst->batch.request);

    Verdicts verdicts;
    MainLine line = {read, item};
    verdicts_begin(&verdicts, &analyst->batch, &read->start, next_main_move, &line);
    for (MoveVerdict verdict;
         !annotator->annotated.overflowed && verdicts_next(&verdicts, &verdict);) {
        size_t end = pgn_next_main_move(read, item + 1);
        annotate_move(annotator, item, end, &verdict);
        item = end;
    }
    analyst->out_of_memory = verdicts.status == SEARCH_NO_MEMORY;
}

bool analyse_games(Analyst *analyst)
{
    analyst->batch.request.move_only = false;
    return annotate_games(analyst, annotate);
}
