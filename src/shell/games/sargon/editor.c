#include "shell/games/sargon/editor.h"

#include "notation/ascii.h"
#include "notation/fen.h"
#include "shell/draw/phrase.h"
#include "shell/games/sargon/notepad.h"
#include "shell/games/sargon/rulebook.h"

enum { PAWNS = 8, KING_FILE = 4 };

uint8_t editor_brush_piece(int brush)
{
    const int place = brush % PALETTE_ROW;
    return (uint8_t)(place == 0 ? NO_PIECE
                                : (KING + 1 - place) | (brush > PALETTE_ROW ? PIECE_BLACK : 0));
}

void editor_name_brush(int brush, Buffer *out)
{
    const uint8_t piece = editor_brush_piece(brush);
    if (piece == NO_PIECE)
        say(out, "%s pieces", brush == BRUSH_HAND ? "Move" : "Remove");
    else
        say(out, "%s %s", chess_side_names[CHESS_SIDE_OF(piece)],
            chess_piece_names[piece & PIECE_KIND]);
}

uint8_t editor_piece_for(uint8_t square, uint8_t piece)
{
    Diagram initial;
    chess_initial_diagram(&initial);
    piece = LOOKS_OF(piece);
    return (piece & PIECE_KIND) == NO_PIECE   ? NO_PIECE
           : initial.squares[square] == piece ? piece
                                              : piece | PIECE_MOVED;
}

static uint8_t king_beside(uint8_t rook)
{
    return (uint8_t)SQUARE(KING_FILE, RANK_OF(rook));
}

static bool stands_at_home(const Diagram *diagram, uint8_t square)
{
    const uint8_t piece = editor_piece_for(square, diagram->squares[square]);
    return piece != NO_PIECE && !(piece & PIECE_MOVED);
}

bool editor_may_castle(const Diagram *diagram, uint8_t rook)
{
    const uint8_t king = king_beside(rook);
    return stands_at_home(diagram, rook) && stands_at_home(diagram, king) &&
           !((diagram->squares[rook] | diagram->squares[king]) & PIECE_MOVED);
}

bool editor_change_castling(Diagram *diagram, uint8_t rook)
{
    const uint8_t king = king_beside(rook), other = rook ^ 7;
    if (!stands_at_home(diagram, rook) || !stands_at_home(diagram, king))
        return false;
    if (editor_may_castle(diagram, rook)) {
        diagram->squares[rook] |= PIECE_MOVED;
        return true;
    }
    if (stands_at_home(diagram, other) && !editor_may_castle(diagram, other))
        diagram->squares[other] |= PIECE_MOVED;
    diagram->squares[rook] = LOOKS_OF(diagram->squares[rook]);
    diagram->squares[king] = LOOKS_OF(diagram->squares[king]);
    return true;
}

// Each piece beyond the first set takes a pawn.
static void count_pieces(const Position *position, int side, Question *question)
{
    static const int first_set[KING] = {[KNIGHT] = 2, [BISHOP] = 2, [ROOK] = 2, [QUEEN] = 1};
    const int pawns = count_squares(position->kinds[PAWN] & position->sides[side]);
    int promoted = 0;
    if (pawns > PAWNS)
        PHRASE(question->fault, "%s has %d pawns, and can have 8 at most.", chess_side_names[side],
               pawns);
    for (int kind = QUEEN; kind > PAWN && !question->fault[0]; kind--) {
        const int count = count_squares(position->kinds[kind] & position->sides[side]);
        promoted += count > first_set[kind] ? count - first_set[kind] : 0;
        if (pawns + promoted > PAWNS)
            PHRASE(question->fault, "%s has %d %ss: too many, with %d pawn%s left.",
                   chess_side_names[side], count, chess_piece_names[kind], pawns,
                   pawns == 1 ? "" : "s");
    }
}

void editor_find_fault(const GameState *state, bool wholly, Question *question)
{
    const Position position = sargon_position(state);
    for (int side = WHITE; side <= BLACK && !question->fault[0]; side++)
        count_pieces(&position, side, question);
    const char *fault = wholly && !question->fault[0] ? position_fault(&position) : NULL;
    if (fault)
        PHRASE(question->fault, "Not yet: %s.", fault);
}

void editor_begin(Stage *stage)
{
    ChessGame *game = CHESS_OF(&stage->state);
    const Diagram position = game->position;
    sargon_clear(&stage->state);
    game->position = game->start = position;
    game->dialogue.setting_up = true;
    game->dialogue.asking = CHESS_ASK_SQUARE;
    stage->kept[BRUSH] = BRUSH_HAND;
}

void editor_follow(Stage *stage)
{
    ChessNotepad *notes = NOTEPAD_OF(stage);
    const Diagram shown = sargon_diagram(&stage->state), *position = &shown;
    if (notes->draft_count > 0 &&
        same_bytes(&notes->drafts[notes->draft_count - 1], position, sizeof *position))
        return;
    if (notes->draft_count == MOST_DRAFTS)
        __builtin_memmove(notes->drafts, notes->drafts + 1,
                          (size_t)--notes->draft_count * sizeof *position);
    notes->drafts[notes->draft_count++] = *position;
}

void editor_undo(Stage *stage)
{
    ChessNotepad *notes = NOTEPAD_OF(stage);
    CHESS_OF(&stage->state)->position = notes->drafts[--notes->draft_count - 1];
    editor_begin(stage);
}

void editor_ask(const Stage *stage, Question *question)
{
    const uint8_t selected = CHESS_OF(&stage->state)->dialogue.selected, brush = stage->kept[BRUSH];
    Buffer remark = buffer_over(question->remark, sizeof question->remark);
    question->editing = true;
    question->lifted = brush != BRUSH_HAND     ? SQUARE_COUNT + brush
                       : selected != NO_SQUARE ? selected
                                               : NO_CELL;
    editor_find_fault(&stage->state, true, question);
    if (stage->scratch[CHOSEN_SQUARE])
        sargon_rulebook.tell_cell(&stage->state, stage->scratch[CHOSEN_SQUARE] - 1, &remark);
    say(&remark, "%s%s", remark.length > 0 ? ". " : "", question->fault);
}

static void put(Stage *stage, uint8_t square, uint8_t piece)
{
    ChessGame *game = CHESS_OF(&stage->state);
    game->position.squares[square] = editor_piece_for(square, piece);
    game->dialogue.selected = NO_SQUARE;
    game->dialogue.asking = CHESS_ASK_SQUARE;
    stage->scratch[CHOSEN_SQUARE] = square + 1;
}

static void take_square(Stage *stage, uint8_t square)
{
    ChessGame *game = CHESS_OF(&stage->state);
    const uint8_t selected = game->dialogue.selected,
                  brushed = editor_brush_piece(stage->kept[BRUSH]);
    const uint8_t lifted = selected == NO_SQUARE ? NO_PIECE : game->position.squares[selected];
    if (stage->kept[BRUSH] != BRUSH_HAND) {
        put(stage, square,
            LOOKS_OF(game->position.squares[square]) == brushed && !stage->dropped ? NO_PIECE
                                                                                   : brushed);
        stage->kept[BRUSH] = stage->dropped ? BRUSH_HAND : stage->kept[BRUSH];
    } else if (lifted != NO_PIECE && square != selected) {
        put(stage, selected, NO_PIECE);
        put(stage, square, lifted);
    } else {
        game->dialogue.selected = square == selected ? NO_SQUARE : square;
        stage->scratch[CHOSEN_SQUARE] = square + 1;
    }
}

// A piece that is dragged off the board is gone.
static void take_palette(Stage *stage, int brush)
{
    ChessDialogue *dialogue = &CHESS_OF(&stage->state)->dialogue;
    const bool is_off = brush >= PALETTE_SIZE || stage->dropped;
    if (dialogue->selected != NO_SQUARE && (is_off || brush != BRUSH_HAND))
        put(stage, dialogue->selected, is_off ? NO_PIECE : editor_brush_piece(brush));
    else
        stage->kept[BRUSH] = (uint8_t)(is_off || brush == stage->kept[BRUSH] ? BRUSH_HAND : brush);
    dialogue->selected = NO_SQUARE;
}

static void take_key(Stage *stage, Event key)
{
    const uint8_t square =
        stage->cursor != NO_CELL ? stage->cursor : CHESS_OF(&stage->state)->dialogue.selected;
    const int kind = ascii_index("\bpnbrqk", ascii_lower((char)key));
    if (kind >= 0 && square != NO_SQUARE)
        put(stage, square, (uint8_t)(kind | (ascii_is_upper(key) ? 0 : PIECE_BLACK)));
    else if (key == KEY_ESCAPE)
        take_palette(stage, BRUSH_HAND);
}

void editor_take(Stage *stage, Event event)
{
    if (!EVENT_IS_CELL(event))
        take_key(stage, event);
    else if (EVENT_CELL_OF(event) < SQUARE_COUNT)
        take_square(stage, EVENT_CELL_OF(event));
    else
        take_palette(stage, EVENT_CELL_OF(event) - SQUARE_COUNT);
}

const char *editor_take_text(Stage *stage, const char *fen)
{
    Position position;
    const char *fault = fen_read(fen, &position);
    if (fault)
        return fault;
    position_to_diagram(&position, &CHESS_OF(&stage->state)->position);
    editor_begin(stage);
    return NULL;
}
