#include "shell/games/sargon/annotated.h"

#include "notation/ascii.h"
#include "shell/games/sargon/record.h"

static const MoveReview *error_at(const Findings *findings, int ply)
{
    return ply < findings->reviewed && findings->reviews[ply].mark != MARK_NONE
               ? &findings->reviews[ply]
               : NULL;
}

// The lines that the game's own text lacks, the review's better ones among them.
static void gather_lines(const Findings *findings, const PgnGame *plain, Variations *lines)
{
    Variations known;
    Move path[MOST_REVIEWED + REVIEW_LINE_PLIES];
    *lines = findings->variations;
    for (int ply = 0; ply < findings->reviewed; ply++) {
        const MoveReview *error = error_at(findings, ply);
        int count = 0;
        for (; error && count < REVIEW_LINE_PLIES && error->better[count] != NO_MOVE; count++)
            path[ply + count] = error->better[count];
        variations_add(lines, path, ply + count);
        path[ply] = findings->reviews[ply].played;
    }
    variations_begin(&known, lines->game);
    variations_take_from_pgn(&known, plain);
    variations_remove_known(lines, &known);
}

static void add_criticism(const Findings *findings, int ply, bool has_glyph, PgnGame *out)
{
    const Position before = findings_position(findings, ply).position;
    const MoveReview *error = error_at(findings, ply);
    if (!has_glyph)
        pgn_add_item(out, PGN_GLYPH, (uint16_t)mark_glyph(error->mark));
    Buffer words = pgn_spare_room(out);
    review_say_error(&words, &before, error);
    pgn_add_comment(out, words.text);
}

static void add_moves(const Findings *findings, const PgnGame *plain, size_t item, PgnGame *out)
{
    Variations lines;
    gather_lines(findings, plain, &lines);
    for (int ply = 0; item < plain->count; ply++) {
        const size_t move = item, end = pgn_next_main_move(plain, item + 1);
        do
            pgn_add_copy(out, &plain->items[item++]);
        while (item < end && plain->items[item].kind == PGN_GLYPH);
        if (error_at(findings, ply))
            add_criticism(findings, ply, item > move + 1, out);
        while (item < end)
            pgn_add_copy(out, &plain->items[item++]);
        variations_add_branches(&lines, MAIN_LINE, ply, out);
    }
}

// Without our tags it is a game of its own, and no second state of the one that is stored. Where
// there is only analysis, its first line is the game.
Buffer annotated_text(const Findings *findings, Archive *archive)
{
    const Variations *variations = &findings->variations;
    RecordWorkspace *workspace = archive_workspace(archive);
    const size_t half = sizeof workspace->memory / 2;
    const Buffer stored = archive_text_of(archive, variations->game);
    PgnGame plain, out;
    PgnError unused;
    pgn_create(&plain, workspace->memory, half);
    pgn_create(&out, (char *)workspace->memory + half, half);
    decoder_open_bytes(&workspace->decoder, stored.text, stored.length);
    if (pgn_read(&workspace->decoder, &plain, &unused) != PGN_GAME)
        return stored;
    out.start = plain.start;
    out.result = plain.result;
    const size_t first = pgn_next_main_move(&plain, 0);
    for (const PgnItem *item = plain.items; item < plain.items + first; item++)
        if (item->kind != PGN_TAG || !ascii_after(item->name, OWN_TAG_PREFIX))
            pgn_add_copy(&out, item);
    if (first == plain.count && variations->count > 1)
        variations_add_to_pgn(variations, MAIN_LINE + 1, &out);
    else
        add_moves(findings, &plain, first, &out);
    if (out.overflowed)
        return stored;
    Buffer text = archive_text_room(archive);
    pgn_write(&out, &text);
    return text;
}
