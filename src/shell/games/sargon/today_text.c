// The board in characters. A square has an odd number of columns, and a whole row in its middle,
// for its piece. Each mark has its own brackets, so none depends on colour.
#include "shell/draw/phrase.h"
#include "shell/games/sargon/editor.h"
#include "shell/games/sargon/pieces.h"
#include "shell/games/sargon/study.h"
#include "shell/games/sargon/today.h"

enum { NAME_COLUMNS = 2, BESIDE = 35 };

// The middle one of three rows is whole, but of two only if the board begins half-way down a row.
Vector sargon_written_size(Bounds room)
{
    const bool large = room.height >= 8 * 3 + 2 && room.width >= 8 * 7 + NAME_COLUMNS + BESIDE;
    return large ? (Vector){8 * 7 + NAME_COLUMNS, 8 * 3 + 1}
                 : (Vector){8 * 5 + NAME_COLUMNS, 8 * 2 + 2};
}

static const char *brackets_for(const Stage *stage, int square, Bitboard targets)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    const bool is_hinted = stage->hint.found && (square == MOVE_FROM(stage->hint.move) ||
                                                 square == MOVE_TO(stage->hint.move));
    return square == stage->cursor                                                        ? "[]"
           : square == game->dialogue.selected                                            ? "()"
           : square == sargon_checked_king(&stage->state)                                 ? "!!"
           : is_hinted                                                                    ? "><"
           : (targets & square_set(square)) && game->position.squares[square] != NO_PIECE ? "++"
           : stage->study ? study_brackets(stage, square)
                          : NULL;
}

static Rgba paper_for(const Stage *stage, int square)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    const Move last = chess_game_last_move(game);
    if (square == game->dialogue.selected)
        return CHOSEN_SQUARE_INK;
    if (square == sargon_checked_king(&stage->state))
        return OPAQUE(0xD70000);
    if (last != NO_MOVE && (square == MOVE_FROM(last) || square == MOVE_TO(last)))
        return OPAQUE(0xAFAF5F);
    return CHESS_IS_DARK(square) ? OPAQUE(0x875F00) : DARK_SQUARE;
}

static void write_control(Drawing *drawing, Bounds bounds, int lead)
{
    char figure[8];
    PHRASE(figure, "%s%d", lead > 0 ? "+" : "", lead);
    draw_label(drawing, bounds, figure,
               PLAIN_TEXT(1, lead > 0 ? WHITES : OPAQUE(0x000000), ALIGN_CENTRE));
}

static void write_square(const Stage *stage, Drawing *drawing, Bounds bounds, int square,
                         Bitboard targets)
{
    const uint8_t piece = CHESS_OF(&stage->state)->position.squares[square];
    const char *brackets = brackets_for(stage, square, targets);
    const Lettering mark = BOLD_TEXT(1, OPAQUE(0x000000), ALIGN_CENTRE);
    draw_box(drawing, bounds, 0, FILL(paper_for(stage, square)));
    if (piece != NO_PIECE)
        write_piece(drawing, bounds, piece);
    else if (targets & square_set(square))
        draw_label(drawing, bounds, "●", mark);
    else if (stage->study && study_control(stage, square))
        write_control(drawing, bounds, study_control(stage, square));
    drawing_add_area(drawing, (HitArea){HIT_CELL, (uint32_t)square, .bounds = bounds});
    for (int end = 0; end < 2 && brackets; end++)
        draw_label(drawing, (end ? cut_right : cut_left)(&bounds, 1, 0),
                   (char[]){brackets[end], '\0'}, mark);
}

void sargon_write_today(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Lettering name = PLAIN_TEXT(1, drawing->theme->faint, ALIGN_CENTRE);
    const Bitboard targets = sargon_targets(&stage->state);
    Bounds board = places->board;
    const double rank_x = cut_left(&board, NAME_COLUMNS, 0).x, file_y = cut_bottom(&board, 1, 0).y;
    board = bounds_around(bounds_centre(board), board.width, (int)board.height & ~7);
    for (int square = 0; square < SQUARE_COUNT; square++)
        write_square(stage, drawing, sargon_square_bounds(stage, board, square), square, targets);
    for (int i = 0; i < 8; i++) {
        const Bounds diagonal = sargon_square_bounds(stage, board, SQUARE(i, i));
        draw_label(drawing, (Bounds){diagonal.x, file_y, diagonal.width, 1},
                   (char[]){(char)('a' + i), '\0'}, name);
        draw_label(drawing, (Bounds){rank_x, diagonal.y, 1, diagonal.height},
                   (char[]){(char)('1' + i), '\0'}, name);
    }
    if (stage->question.editing)
        editor_write_tools(stage, drawing, places);
    else
        sargon_draw_sheet(stage, drawing, places);
}
