#include "apps/sargon/annotator.h"

#include <stdlib.h>

#include "analysis/wording.h"
#include "notation/ascii.h"

// Only the pages that a game fills are ever touched.
enum { GAME_BYTES = 5 << 20, ANNOTATED_BYTES = 8 << 20, TEXT_BYTES = 8 << 20 };
enum { LAST_MOVE_GLYPH = 6 }; // $1 to $6 are the !s and ?s

void annotator_copy(Annotator *annotator, size_t first, size_t end)
{
    for (; first < end; first++)
        pgn_add_copy(&annotator->annotated, &annotator->read.items[first]);
}

static void copy_with_old_evaluation(PgnGame *game, const char *comment)
{
    Buffer text = pgn_spare_room(game);
    while (*comment) {
        const char *rest = ascii_after(comment, "[%eval");
        if (rest && !ascii_is_letter(*rest)) {
            buffer_add(&text, "[%oldeval");
            comment = rest;
        } else {
            buffer_add_bytes(&text, comment++, 1);
        }
    }
    game->overflowed |= text.overflowed;
    pgn_add_comment(game, text.text);
}

void annotator_copy_notes(Annotator *annotator, size_t first, size_t end, bool is_scored,
                          bool is_judged)
{
    int nesting = 0;
    for (const PgnItem *item = annotator->read.items + first; first < end; first++, item++) {
        nesting += (item->kind == PGN_OPEN) - (item->kind == PGN_CLOSE);
        if (!nesting && is_scored && item->kind == PGN_COMMENT)
            copy_with_old_evaluation(&annotator->annotated, item->text);
        else if (nesting || !is_judged || item->kind != PGN_GLYPH || item->value > LAST_MOVE_GLYPH)
            pgn_add_copy(&annotator->annotated, item);
    }
}

void annotator_offer_tag(Annotator *annotator, const char *name, const char *value)
{
    if (!pgn_tag(&annotator->read, name))
        pgn_set_tag(&annotator->annotated, name, value);
}

void annotator_add_score(Annotator *annotator, const char *before, ChessScore score, int side,
                         const char *after)
{
    char text[SCORE_TEXT_SIZE], comment[64];
    word_score(score, side == WHITE ? 1 : -1, text);
    snprintf(comment, sizeof comment, "%s%s%s", before, text, after);
    pgn_add_comment(&annotator->annotated, comment);
}

void annotator_add_line(Annotator *annotator, const Move *moves, int length, const char *label,
                        ChessScore score, int side)
{
    PgnGame *game = &annotator->annotated;
    pgn_add_item(game, PGN_OPEN, 0);
    pgn_add_move(game, moves[0]);
    annotator_add_score(annotator, label, score, side, "");
    for (int i = 1; i < length && moves[i] != NO_MOVE; i++)
        pgn_add_move(game, moves[i]);
    pgn_add_item(game, PGN_CLOSE, 0);
}

static bool write_annotated(Annotator *annotator, Buffer out)
{
    Analyst *analyst = annotator->analyst;
    pgn_write(&annotator->annotated, &out);
    analyst_make_way(analyst);
    if (annotator->annotated.overflowed || out.overflowed)
        analyst_complain(analyst, analyst->decoder.line, "the game is too long to annotate");
    else
        fwrite(out.text, 1, out.length, stdout);
    return output_flush();
}

static void report(Analyst *analyst, const PgnGame *game, const PgnError *error)
{
    const PgnError *notes = error ? error : game->warnings;
    for (int i = 0; i < (error ? 1 : game->warning_count); i++)
        analyst_warn(analyst, notes[i].line, notes[i].message, notes[i].option);
    if (error || game->is_partial)
        analyst->status = STATUS_FAILED;
}

bool annotate_games(Analyst *analyst, Annotate *annotate)
{
    char *memory = malloc(GAME_BYTES + ANNOTATED_BYTES + TEXT_BYTES);
    analyst->out_of_memory = !memory;
    if (!memory)
        return false;
    Annotator annotator = {.analyst = analyst};
    pgn_create(&annotator.read, memory, GAME_BYTES);
    pgn_create(&annotator.annotated, memory + GAME_BYTES, ANNOTATED_BYTES);
    char *text = memory + GAME_BYTES + ANNOTATED_BYTES;

    bool met_any = false;
    PgnError error;
    for (PgnStatus status;
         (status = pgn_read(&analyst->decoder, &annotator.read, &error)) != PGN_END;) {
        met_any = true;
        report(analyst, &annotator.read, status == PGN_BAD_GAME ? &error : NULL);
        if (status == PGN_BAD_GAME)
            continue;
        pgn_clear(&annotator.annotated);
        annotator.annotated.start = annotator.read.start;
        annotator.annotated.result = annotator.read.result;
        annotate(&annotator);
        if (analyst->out_of_memory || !write_annotated(&annotator, buffer_over(text, TEXT_BYTES)))
            break;
    }
    free(memory);
    return met_any;
}
