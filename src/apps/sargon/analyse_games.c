// The analysis of PGN. Each game is copied item by item, and each move of its main line gains the
// score of the position after it and, where SARGON would have played another, that move's line.
#include <stdlib.h>

#include "apps/sargon/analyst.h"
#include "apps/sargon/wording.h"
#include "notation/pgn.h"

// Only the pages that a game fills are ever touched.
enum { GAME_BYTES = 4 << 20, ANNOTATED_BYTES = 8 << 20, TEXT_BYTES = 8 << 20 };

typedef struct {
    Analyst *analyst;
    PgnGame read, annotated;
    char *text;

    Game game;   // at the end of the batch
    size_t item; // of `read`: the first whose move is not yet in a batch
    int used;    // the findings of the batch that have been handed out
} Annotator;

static bool search_batch(Annotator *annotator)
{
    Analyst *analyst = annotator->analyst;
    const PgnGame *read = &annotator->read;
    annotator->used = analyst->count = 0;
    while (analyst->count < BATCH_SIZE && annotator->item <= read->count) {
        analyst->games[analyst->count++] = annotator->game;
        size_t item = pgn_next_main_move(read, annotator->item);
        if (item < read->count)
            game_play(&annotator->game, read->items[item].value);
        annotator->item = item + 1;
    }
    return analyst_search(analyst);
}

typedef struct {
    Position position;
    Finding finding;
} Verdict;

// For each position of the main line in turn.
static bool next_verdict(Annotator *annotator, Verdict *verdict)
{
    Analyst *analyst = annotator->analyst;
    if (annotator->used == analyst->count && !search_batch(annotator))
        return false;
    verdict->position = analyst->games[annotator->used].position;
    verdict->finding = analyst->findings[annotator->used++];
    return true;
}

static void add_score(PgnGame *game, const char *before, const Verdict *verdict, const char *after)
{
    char score[SCORE_TEXT_SIZE], comment[64];
    word_score(&verdict->finding, verdict->position.side == WHITE ? 1 : -1, score);
    snprintf(comment, sizeof comment, "%s%s%s", before, score, after);
    pgn_add_comment(game, comment);
}

static void add_choice(PgnGame *game, const Verdict *verdict)
{
    const Line *line = &verdict->finding.line;
    pgn_add_item(game, PGN_OPEN, 0);
    pgn_add_move(game, line->moves[0]);
    add_score(game, "SARGON's choice: ", verdict, "");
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
static void annotate_move(Annotator *annotator, size_t item, size_t end, const Verdict *before,
                          const Verdict *after)
{
    PgnGame *annotated = &annotator->annotated;
    Move played = annotator->read.items[item].value;
    pgn_add_move(annotated, played);
    if (finding_move(&after->finding) || !position_in_check(&after->position))
        add_score(annotated, "[%eval ", after, "]");
    copy_items(annotator, item + 1, end);
    if (finding_move(&before->finding) != played)
        add_choice(annotated, before);
}

static void sign(PgnGame *game, const Task *task)
{
    char name[64];
    snprintf(name, sizeof name, "SARGON, %s style, %ld %s",
             task->setup.style == STYLE_1978 ? "1978" : "Improved",
             task->time.limited ? (long)task->time.limit : task->depth,
             task->time.limited ? "ms a move"
             : task->depth == 1 ? "ply"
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
    annotator->game = (Game){.position = read->start};
    annotator->item = 0;
    annotator->used = annotator->analyst->count = 0;

    size_t item = pgn_next_main_move(read, 0);
    copy_items(annotator, 0, item);
    sign(annotated, &annotator->analyst->task);
    Verdict before, after;
    if (item < read->count && !next_verdict(annotator, &before))
        return false;
    for (size_t end; item < read->count && !annotated->overflowed; item = end, before = after) {
        end = pgn_next_main_move(read, item + 1);
        if (!next_verdict(annotator, &after))
            return false;
        annotate_move(annotator, item, end, &before, &after);
    }
    return true;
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
    analyst->task.move_only = false;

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
