// The analysis of PGN. Each game is copied item by item, and each move of its main line gains the
// score of the position after it and, where SARGON would have played another, that move's line.
#include <stdlib.h>

#include "analysis/verdicts.h"
#include "apps/sargon/analyst.h"
#include "apps/sargon/wording.h"
#include "notation/pgn.h"

// Only the pages that a game fills are ever touched.
enum { GAME_BYTES = 4 << 20, ANNOTATED_BYTES = 8 << 20, TEXT_BYTES = 8 << 20 };

typedef struct {
    Analyst *analyst;
    PgnGame read, annotated;
    char *text;
    size_t item; // of `read`: where the next move to judge is looked for
} Annotator;

static Move next_main_move(void *context)
{
    Annotator *annotator = context;
    size_t item = pgn_next_main_move(&annotator->read, annotator->item);
    annotator->item = item + 1;
    return item < annotator->read.count ? annotator->read.items[item].value : NO_MOVE;
}

static void add_score(PgnGame *game, const char *before, const SearchedPosition *searched,
                      const char *after)
{
    char score[SCORE_TEXT_SIZE], comment[64];
    word_score(&searched->result, searched->position.side == WHITE ? 1 : -1, score);
    snprintf(comment, sizeof comment, "%s%s%s", before, score, after);
    pgn_add_comment(game, comment);
}

static void add_choice(PgnGame *game, const SearchedPosition *searched)
{
    const Line *line = &searched->result.line;
    pgn_add_item(game, PGN_OPEN, 0);
    pgn_add_move(game, line->moves[0]);
    add_score(game, "SARGON's choice: ", searched, "");
    for (int i = 1; i < line->length; i++)
        pgn_add_move(game, line->moves[i]);
    pgn_add_item(game, PGN_CLOSE, 0);
}

static void copy_items(Annotator *annotator, size_t first, size_t end)
{
    for (; first < end; first++) {
        const PgnItem *item = &annotator->read.items[first];
        if (item->kind == PGN_TAG)
            pgn_set_tag(&annotator->annotated, item->name, item->text);
        else if (item->kind == PGN_COMMENT)
            pgn_add_comment(&annotator->annotated, item->text);
        else
            pgn_add_item(&annotator->annotated, item->kind, item->value);
    }
}

// Our score comes first, since readers heed a move's first [%eval]. A mate needs none.
static void annotate_move(Annotator *annotator, size_t item, size_t end, const MoveVerdict *verdict)
{
    PgnGame *annotated = &annotator->annotated;
    pgn_add_move(annotated, verdict->played);
    if (!verdict->mates)
        add_score(annotated, "[%eval ", &verdict->after, "]");
    copy_items(annotator, item + 1, end);
    if (!verdict->agrees)
        add_choice(annotated, &verdict->before);
}

static void sign(PgnGame *game, const SearchRequest *request)
{
    char name[64];
    snprintf(name, sizeof name, "SARGON, %s style, %ld %s",
             request->setup.style == CHESS_STYLE_1978 ? "1978" : "Improved",
             request->time.limited ? (long)request->time.limit : request->depth,
             request->time.limited ? "ms a move"
             : request->depth == 1 ? "ply"
                                   : "plies");
    if (!pgn_tag(game, "Annotator"))
        pgn_set_tag(game, "Annotator", name);
}

static bool annotate(Annotator *annotator)
{
    const PgnGame *read = &annotator->read;
    PgnGame *annotated = &annotator->annotated;
    pgn_clear(annotated);
    annotated->start = read->start;
    annotated->result = read->result;

    Analyst *analyst = annotator->analyst;
    size_t item = pgn_next_main_move(read, 0);
    copy_items(annotator, 0, item);
    sign(annotated, &analyst->batch.request);

    Verdicts verdicts;
    annotator->item = item;
    verdicts_begin(&verdicts, &analyst->batch, &read->start, next_main_move, annotator);
    for (MoveVerdict verdict; !annotated->overflowed && verdicts_next(&verdicts, &verdict);) {
        size_t end = pgn_next_main_move(read, item + 1);
        annotate_move(annotator, item, end, &verdict);
        item = end;
    }
    analyst->out_of_memory = verdicts.status == SEARCH_NO_MEMORY;
    return !analyst->out_of_memory;
}

static bool write_annotated(Annotator *annotator)
{
    Analyst *analyst = annotator->analyst;
    Buffer out = buffer_over(annotator->text, TEXT_BYTES);
    pgn_write(&annotator->annotated, &out);
    analyst_make_way(analyst);
    if (annotator->annotated.overflowed || out.overflowed)
        analyst_complain(analyst, analyst->decoder.line, "the game is too long to annotate");
    else
        fwrite(out.text, 1, out.length, stdout);
    return output_flush();
}

bool analyse_games(Analyst *analyst)
{
    char *memory = malloc(GAME_BYTES + ANNOTATED_BYTES + TEXT_BYTES);
    analyst->out_of_memory = !memory;
    if (!memory)
        return false;
    Annotator annotator = {.analyst = analyst, .text = memory + GAME_BYTES + ANNOTATED_BYTES};
    pgn_create(&annotator.read, memory, GAME_BYTES);
    pgn_create(&annotator.annotated, memory + GAME_BYTES, ANNOTATED_BYTES);
    analyst->batch.request.move_only = false;

    bool met_any = false;
    PgnError error;
    for (PgnStatus status;
         (status = pgn_read(&analyst->decoder, &annotator.read, &error)) != PGN_END;) {
        met_any = true;
        if (status == PGN_BAD_GAME)
            analyst_complain(analyst, error.line, error.message);
        else if (!annotate(&annotator) || !write_annotated(&annotator))
            break;
    }
    free(memory);
    return met_any;
}
