// The board in shapes. What moves is worked out from the boards before and after, so a step back or
// a jump of many moves slides just as one move does.
#include "shell/games/sargon/editor.h"
#include "shell/games/sargon/pieces.h"
#include "shell/games/sargon/study.h"
#include "shell/games/sargon/today.h"

#define SLIDE_MILLISECONDS 220.0
#define LAST_MOVE          0xF5E03A70
#define CHOSEN             0x1E7A3C88
#define TARGET_DOT         0x14552A80
#define CHECK              0xFF1A10FF
#define HINT               0x1560C0C0
#define THOUGHT            0x40465A70
#define SMALLEST_NAMED     26.0 // square

typedef struct {
    uint8_t origins[SQUARE_COUNT]; // of the piece on each square; NO_SQUARE if it has just appeared
    Bitboard gone;                 // where a piece was that is nowhere now
} Changes;

static double squares_apart(int one, int other)
{
    return vector_distance((Vector){FILE_OF(one), RANK_OF(one)},
                           (Vector){FILE_OF(other), RANK_OF(other)});
}

// The nearest that has gone of its like; or else a pawn that it has been, or is again.
static uint8_t origin_of(const uint8_t *before, Bitboard gone, int square, uint8_t piece)
{
    uint8_t origin = NO_SQUARE;
    double least = SQUARE_COUNT;
    while (gone) {
        const int from = pop_square(&gone);
        const bool promotes = CHESS_SIDE_OF(before[from]) == CHESS_SIDE_OF(piece) &&
                              squares_apart(from, square) < 2 &&
                              (RANK_OF(from) % 7 == 0 || RANK_OF(square) % 7 == 0);
        const double distance = LOOKS_OF(before[from]) == LOOKS_OF(piece)
                                    ? squares_apart(from, square)
                                : promotes ? 16
                                           : SQUARE_COUNT;
        origin = distance < least ? (uint8_t)from : origin;
        least = min_of(least, distance);
    }
    return origin;
}

static Changes changes_between(const uint8_t *before, const uint8_t *after)
{
    Changes changes = {0};
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (before[square] != NO_PIECE && LOOKS_OF(before[square]) != LOOKS_OF(after[square]))
            changes.gone |= square_set(square);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const bool arrives =
            after[square] != NO_PIECE && LOOKS_OF(before[square]) != LOOKS_OF(after[square]);
        changes.origins[square] =
            arrives ? origin_of(before, changes.gone, square, after[square]) : (uint8_t)square;
        if (arrives && changes.origins[square] != NO_SQUARE)
            changes.gone &= ~square_set(changes.origins[square]);
    }
    return changes;
}

static void draw_names(const Stage *stage, Drawing *drawing, Bounds board)
{
    const double side = board.width / 8, size = clamp_to(side * 0.17, 8, 15);
    for (int i = 0; i < 8 && side >= SMALLEST_NAMED && stage->record; i++) {
        const int edge = sargon_lower_side(stage) == WHITE ? 0 : 7;
        const int low = SQUARE(i, edge), left = SQUARE(edge, i);
        Bounds file = bounds_inset(sargon_square_bounds(stage, board, low), size / 6),
               rank = bounds_inset(sargon_square_bounds(stage, board, left), size / 6);
        draw_label(
            drawing, cut_bottom(&file, size, 0), (char[]){(char)('a' + i), '\0'},
            BOLD_TEXT(size, CHESS_IS_DARK(low) ? OPAQUE(0xFFF3DC) : OPAQUE(0x6B4A2C), ALIGN_RIGHT));
        draw_label(
            drawing, cut_top(&rank, size, 0), (char[]){(char)('1' + i), '\0'},
            BOLD_TEXT(size, CHESS_IS_DARK(left) ? OPAQUE(0xFFF3DC) : OPAQUE(0x6B4A2C), ALIGN_LEFT));
    }
}

static void draw_squares(const Stage *stage, Drawing *drawing, Bounds board)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    const Move last = chess_game_last_move(game);
    const Bitboard targets = sargon_targets(&stage->state);
    const uint8_t checked = sargon_checked_king(&stage->state);
    draw_box(drawing, board, 0, FILL(LIGHT_SQUARE));
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const Bounds bounds = sargon_square_bounds(stage, board, square);
        const bool is_target = targets & square_set(square);
        if (CHESS_IS_DARK(square))
            draw_box(drawing, bounds, 0, FILL(DARK_SQUARE));
        if (square == game->dialogue.selected || (is_target && square == stage->pointed))
            draw_box(drawing, bounds, 0, FILL(CHOSEN));
        else if (last != NO_MOVE && (square == MOVE_FROM(last) || square == MOVE_TO(last)))
            draw_box(drawing, bounds, 0, FILL(LAST_MOVE));
        if (square == checked) {
            draw_glow(drawing, bounds_centre(bounds), bounds.width * 0.7, CHECK);
            draw_box(drawing, bounds_inset(bounds, bounds.width / 40), bounds.width / 8,
                     STROKE(OPAQUE(0xC4100A), bounds.width / 20));
        }
        if (is_target && game->position.squares[square] == NO_PIECE)
            draw_disc(drawing, bounds_centre(bounds), bounds.width * 0.15, FILL(TARGET_DOT));
        else if (is_target)
            draw_disc(drawing, bounds_centre(bounds), bounds.width * 0.45,
                      STROKE(TARGET_DOT, bounds.width * 0.09));
    }
    draw_names(stage, drawing, board);
}

// The piece under the pointer, or NO_PIECE.
static uint8_t carried_piece(const Stage *stage, const Hand *hand)
{
    const uint32_t cell = hand->pressed_code;
    if (!hand->dragging || hand->pressed != HIT_CELL || cell != stage->question.lifted)
        return NO_PIECE;
    return cell < SQUARE_COUNT ? CHESS_OF(&stage->state)->position.squares[cell]
                               : editor_brush_piece((int)cell - SQUARE_COUNT);
}

static void draw_men(const Stage *stage, Drawing *drawing, Bounds board)
{
    const uint8_t *after = CHESS_OF(&stage->state)->position.squares;
    const double progress = stage->motion.by_hand
                                ? 1
                                : drawing_progress(drawing, stage->motion.age, SLIDE_MILLISECONDS);
    const uint8_t *before =
        progress < 1 ? CHESS_OF(&stage->motion.before)->position.squares : after;
    const bool carries = stage->record && carried_piece(stage, drawing->hand) != NO_PIECE;
    Changes changes = changes_between(before, after);
    while (changes.gone) {
        const int square = pop_square(&changes.gone);
        draw_piece(drawing, sargon_square_bounds(stage, board, square), before[square],
                   1 - progress * progress);
    }
    for (int sliding = 0; sliding < 2; sliding++) {
        for (int square = 0; square < SQUARE_COUNT; square++) {
            const int origin = changes.origins[square];
            const Bounds to = sargon_square_bounds(stage, board, square);
            const Bounds from =
                origin == NO_SQUARE ? to : sargon_square_bounds(stage, board, origin);
            const double opacity = origin == NO_SQUARE                           ? progress
                                   : carries && square == stage->question.lifted ? 0.35
                                                                                 : 1;
            if ((origin != square) == sliding)
                draw_piece(drawing,
                           (Bounds){blend(from.x, to.x, progress), blend(from.y, to.y, progress),
                                    to.width, to.height},
                           after[square], opacity);
        }
    }
}

// It hangs from the square where the pawn arrives. Returns what it covers.
static Bounds draw_picker(const Stage *stage, Drawing *drawing, Bounds board)
{
    const ChessGame *game = CHESS_OF(&stage->state);
    const Bounds square = sargon_square_bounds(stage, board, game->dialogue.cursor);
    const double side = max_of(square.width, TARGET);
    const bool hangs = square.y < bounds_centre(board).y;
    const Bounds picker = {
        clamp_to(bounds_centre(square).x - side / 2, board.x, board.x + board.width - side),
        hangs ? board.y : board.y + board.height - 4 * side, side, 4 * side};
    draw_box(drawing, board, 0, FILL(0x10101890));
    draw_box(drawing, picker, side / 8, FILL(OPAQUE(0xD9D4C8)));
    for (int i = 0; i < 4; i++) {
        const Bounds bounds = bounds_cell(picker, 1, 4, hangs ? i : 3 - i, 0);
        const Action action = ACTION_WITH(ACTION_ANSWER, i);
        if (i == stage->answer ||
            (drawing->hand->over == HIT_BUTTON && drawing->hand->over_code == action))
            draw_box(drawing, bounds, side / 8, FILL(drawing->theme->accent));
        draw_piece(drawing, bounds,
                   (uint8_t)((QUEEN - i) | (game->position.side == BLACK ? PIECE_BLACK : 0)), 1);
        drawing_add_area(drawing, (HitArea){HIT_BUTTON, action, bounds,
                                            .name = stage->question.answers[i].label});
    }
    return picker;
}

void sargon_draw_move(const Stage *stage, Drawing *drawing, Bounds board, Move move, Rgba colour)
{
    if (move != NO_MOVE)
        draw_arrow(drawing, bounds_centre(sargon_square_bounds(stage, board, MOVE_FROM(move))),
                   bounds_centre(sargon_square_bounds(stage, board, MOVE_TO(move))),
                   board.width / 40, colour);
}

static void draw_cursor(Drawing *drawing, Bounds square)
{
    const Bounds ring = bounds_inset(square, 3);
    draw_box(drawing, ring, 4, STROKE(BOARD_INK, 6));
    draw_box(drawing, ring, 4, STROKE(OPAQUE(0xFFFFFF), 2.5));
}

void sargon_draw_today(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Bounds board = bounds_square(places->board);
    const double side = board.width / 8;
    draw_squares(stage, drawing, board);
    draw_men(stage, drawing, board);
    if (!stage->record)
        return;
    if (stage->hint.found && stage->question.wants_move)
        sargon_draw_move(stage, drawing, board, stage->hint.move, HINT);
    if (stage->question.thinking && stage->depth > 0)
        sargon_draw_move(stage, drawing, board, CHESS_PLAIN(stage->best_move), THOUGHT);
    if (stage->study)
        study_draw_on_board(stage, drawing, board);
    if (stage->cursor != NO_CELL)
        draw_cursor(drawing, sargon_square_bounds(stage, board, stage->cursor));
    const Bounds covered = stage->question.modal
                               ? bounds_inset(draw_picker(stage, drawing, board), 0.01)
                               : (Bounds){0};
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const Bounds bounds = sargon_square_bounds(stage, board, square);
        if (bounds_shared(bounds, covered).width <= 0)
            drawing_add_area(drawing, (HitArea){HIT_CELL, (uint32_t)square, .bounds = bounds});
    }
    if (stage->question.editing)
        editor_draw_tools(stage, drawing, places);
    else
        sargon_draw_sheet(stage, drawing, places);
    // A finger would hide a piece of the usual size.
    const double carried = drawing->hand->finger ? 1.7 * side : side;
    draw_piece(
        drawing,
        bounds_around((Vector){drawing->hand->at.x, drawing->hand->at.y - (carried - side) / 2},
                      carried, carried),
        carried_piece(stage, drawing->hand), 1);
}
