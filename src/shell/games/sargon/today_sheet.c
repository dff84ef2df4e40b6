// The moves in SAN, and the men that each side has taken.
#include "notation/move_text.h"
#include "shell/draw/move_list.h"
#include "shell/draw/phrase.h"
#include "shell/games/sargon/pieces.h"
#include "shell/games/sargon/study.h"
#include "shell/games/sargon/today.h"

typedef struct {
    int counts[2][KING]; // by the side that took them
} Trophies;

static void note_capture(const Position *position, Move move, Trophies *trophies)
{
    const int taken = position_kind_at(position, MOVE_TO(move));
    const bool en_passant = MOVE_TO(move) == position->en_passant &&
                            position_kind_at(position, MOVE_FROM(move)) == PAWN;
    trophies->counts[position->side][en_passant ? PAWN : taken]++;
}

int sargon_material_lead(const Position *position, int side)
{
    static const int values[KING] = {0, 1, 3, 3, 5, 9};
    int lead = 0;
    for (int kind = PAWN; kind < KING; kind++)
        lead += values[kind] * (count_squares(position->kinds[kind] & position->sides[side]) -
                                count_squares(position->kinds[kind] & position->sides[!side]));
    return lead;
}

// Men of a kind overlap. They stand on a light strip, since black ones would be lost in the dark.
static void draw_trophies(Drawing *drawing, Bounds room, const int counts[KING], int side, int lead)
{
    const bool characters = drawing->surface.characters;
    const double step = characters ? 1 : room.height * 0.45,
                 gap = characters ? 0 : room.height * 0.42;
    char words[LABEL_SIZE];
    double width = 0;
    for (int kind = PAWN; kind < KING; kind++)
        width += counts[kind] > 0 ? counts[kind] * step + gap : 0;
    Bounds strip = cut_left(&room, width > 0 ? width + (characters ? 1 : 4) : 0,
                            width > 0 ? characters ? 1 : 6 : 0);
    draw_box(drawing, strip, 4, FILL(characters ? DARK_SQUARE : LIGHT_SQUARE));
    for (int kind = QUEEN; kind >= PAWN; kind--) {
        for (int i = 0; i < counts[kind]; i++) {
            const Bounds place = {cut_left(&strip, step, i + 1 == counts[kind] ? gap : 0).x, room.y,
                                  room.height, room.height};
            const uint8_t piece = (uint8_t)(kind | (side == WHITE ? PIECE_BLACK : 0));
            if (characters)
                write_piece(drawing, place, piece);
            else
                draw_piece(drawing, place, piece, 1);
        }
    }
    PHRASE(words, "+%d", lead);
    if (lead > 0)
        draw_label(drawing, room, words, BOLD_TEXT(13, drawing->theme->faint, ALIGN_LEFT));
}

static void draw_badge(Drawing *drawing, Bounds bounds, int side)
{
    const uint8_t king = side == WHITE ? KING : KING | PIECE_BLACK;
    draw_box(drawing, bounds, 6, FILL(DARK_SQUARE));
    if (drawing->surface.characters)
        write_piece(drawing, bounds, king);
    else
        draw_piece(drawing, bounds_inset(bounds, 1), king, 1);
}

// In a study, a move of the game has its mark, and one of a variation is in brackets.
static void list_move(const Stage *stage, Drawing *drawing, const MoveSheet *sheet,
                      const Position *position, int ply)
{
    const MoveReview *review = stage->study ? study_review(stage, ply) : NULL;
    const MoveMark mark = review ? review->mark : MARK_NONE;
    const bool departs = stage->study && !study_is_in_game(stage, ply + 1) &&
                         STUDY_OF(stage)->findings.variations.game->played > 0;
    char san[MOVE_TEXT_SIZE], text[2 * MOVE_TEXT_SIZE];
    san_write(position, CHESS_PLAIN(stage->record->moves[ply]), san);
    PHRASE(text, "%s%s%s%s", departs && study_is_in_game(stage, ply) ? "(" : "", san,
           mark_sign(mark), departs && ply + 1 == sheet->count ? ")" : "");
    move_list_add(drawing, sheet, ply, text,
                  ink_colour(drawing->theme, departs ? INK_GOOD : ink_of_mark(mark)));
}

void sargon_draw_sheet(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Record *record = stage->record;
    const Position shown = sargon_position(&stage->state);
    const bool lists = places->moves.width > 0 && record->played > 0;
    Trophies trophies = {0};
    Position position;
    position_from_diagram(&position, &CHESS_OF(&stage->state)->start);
    MoveSheet sheet = {record->played, stage->step, position.move_number,
                       .second_begins = position.side == BLACK, .has_marks = stage->study};
    if (lists)
        move_list_begin(drawing, &sheet, places->moves);
    for (int i = 0; i < stage->step || i < sheet.end; i++) {
        const Move move = CHESS_PLAIN(record->moves[i]);
        if (i >= sheet.first && i < sheet.end)
            list_move(stage, drawing, &sheet, &position, i);
        if (i < stage->step)
            note_capture(&position, move, &trophies);
        position_play(&position, move);
    }
    if (lists)
        move_list_end(drawing, &sheet);

    for (int side = WHITE; side <= BLACK && !stage->study; side++) {
        draw_badge(drawing, places->badges[side], side);
        draw_trophies(drawing, places->trophies[side], trophies.counts[side], side,
                      sargon_material_lead(&shown, side));
    }
}
