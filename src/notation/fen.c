#include "notation/fen.h"

#include "notation/ascii.h"
#include "notation/buffer.h"

// Far beyond any game, and far enough below 65,536 for a game to go on from it.
enum { MAX_COUNTER = 30000 };

static const char piece_letters[] = ".pnbrqk";

static const struct {
    char letter;
    char file_letter; // as Shredder-FEN has it
    uint8_t colour, king, rook;
} rights[] = {
    {'K', 'H', 0, SQUARE(4, 0), SQUARE(7, 0)},
    {'Q', 'A', 0, SQUARE(4, 0), SQUARE(0, 0)},
    {'k', 'h', PIECE_BLACK, SQUARE(4, 7), SQUARE(7, 7)},
    {'q', 'a', PIECE_BLACK, SQUARE(4, 7), SQUARE(0, 7)},
};
enum { RIGHT_COUNT = sizeof rights / sizeof *rights };

// Web addresses have underscores between the fields.
static bool is_gap(char c)
{
    return ascii_is_space(c) || c == '_';
}

static bool ends_field(char c)
{
    return !c || is_gap(c) || c == ';';
}

static const char *next_field(const char *text)
{
    while (is_gap(*text))
        text++;
    return text;
}

static bool is_plain(uint8_t piece, int kind, int colour)
{
    return (piece & (PIECE_KIND | PIECE_BLACK)) == (kind | colour);
}

static bool looks_unmoved(int kind, int side, int square)
{
    static const uint8_t first_rank[] = {ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK};
    int rank = side == WHITE ? RANK_OF(square) : 7 - RANK_OF(square);
    if (kind == PAWN)
        return rank == 1;
    return kind != ROOK && kind != KING && rank == 0 && first_rank[FILE_OF(square)] == kind;
}

static void place(Diagram *diagram, int kind, int side, int square)
{
    diagram->squares[square] = (uint8_t)(kind | (side == BLACK ? PIECE_BLACK : 0) |
                                         (looks_unmoved(kind, side, square) ? 0 : PIECE_MOVED));
    uint8_t *royal = &diagram->royal_queen[side];
    if (kind == QUEEN && (*royal == NO_SQUARE || square > *royal))
        *royal = (uint8_t)square;
}

static const char *read_rank(const char **text, int rank, Diagram *diagram)
{
    int file = 0;
    for (; !ends_field(**text) && **text != '/'; ++*text) {
        char c = **text;
        int kind = ascii_index(piece_letters, ascii_lower(c));
        if (kind < PAWN && (c < '1' || c > '9'))
            return "the board has a character that is neither a piece nor a count of squares";
        file += kind < PAWN ? c - '0' : 1;
        if (file > 8)
            return "a rank has more than 8 squares";
        if (kind >= PAWN)
            place(diagram, kind, ascii_is_upper(c) ? WHITE : BLACK, SQUARE(file - 1, rank));
    }
    return file < 8 ? "a rank has fewer than 8 squares" : NULL;
}

static const char *read_board(const char **text, Diagram *diagram)
{
    if (ends_field(**text))
        return "there is no board";
    for (int rank = 7; rank >= 0; rank--) {
        if (ends_field(**text))
            return "the board has fewer than 8 ranks";
        const char *fault = read_rank(text, rank, diagram);
        if (fault)
            return fault;
        if (**text == '/')
            ++*text;
    }
    return ends_field(**text) ? NULL : "the board has more than 8 ranks";
}

static const char *read_side(const char **text, Diagram *diagram)
{
    int side = ascii_index("wb", ascii_lower(**text));
    if (side < 0 || !ends_field((*text)[1]))
        return "the side to move must follow the board, as w or b";
    diagram->side = (uint8_t)side;
    ++*text;
    return NULL;
}

static bool grant_right(Diagram *diagram, char letter)
{
    for (int i = 0; i < RIGHT_COUNT; i++) {
        if (letter != rights[i].letter && letter != rights[i].file_letter)
            continue;
        uint8_t *king = &diagram->squares[rights[i].king];
        uint8_t *rook = &diagram->squares[rights[i].rook];
        if (is_plain(*king, KING, rights[i].colour) && is_plain(*rook, ROOK, rights[i].colour)) {
            *king &= (uint8_t)~PIECE_MOVED;
            *rook &= (uint8_t)~PIECE_MOVED;
        }
        return true;
    }
    return false;
}

static const char *read_castling(const char **text, Diagram *diagram)
{
    for (; !ends_field(**text); ++*text)
        if (**text != '-' && !grant_right(diagram, **text))
            return "the castling rights must be - or letters of KQkq";
    return NULL;
}

static bool was_just_passed(const Diagram *diagram, int square)
{
    bool by_black = diagram->side == WHITE;
    int forward = by_black ? -8 : 8;
    return RANK_OF(square) == (by_black ? 5 : 2) && !diagram->squares[square] &&
           !diagram->squares[square - forward] &&
           is_plain(diagram->squares[square + forward], PAWN, by_black ? PIECE_BLACK : 0);
}

// A counter, or an opcode such as bm, may come early because the fields before it are left out.
static bool is_later_word(const char *text)
{
    return ascii_is_digit(*text) || (*text >= 'a' && ascii_is_among(text[1], "dmov"));
}

static const char *read_en_passant(const char **text, Diagram *diagram)
{
    const char *field = *text;
    if (ends_field(*field))
        return NULL;
    if (*field == '-' && (ends_field(field[1]) || is_later_word(field + 1))) {
        ++*text;
        return NULL;
    }
    int file = ascii_index("abcdefgh", ascii_lower(field[0]));
    int rank = ascii_index("12345678", field[1]);
    if (file < 0 || rank < 0 || !ends_field(field[2]))
        return "the en-passant field must be - or a square";
    if (was_just_passed(diagram, SQUARE(file, rank)))
        diagram->en_passant = (uint8_t)SQUARE(file, rank);
    *text += 2;
    return NULL;
}

const char *fen_read_counter(const char **text, uint16_t *counter)
{
    if (**text == '-' && ends_field((*text)[1])) {
        ++*text;
        return NULL;
    }
    if (!ascii_is_digit(**text) && **text != '-')
        return NULL;
    int value = 0;
    const char *digit = *text;
    for (; ascii_is_digit(*digit) && value <= MAX_COUNTER; digit++)
        value = value * 10 + *digit - '0';
    if (value > MAX_COUNTER || !ends_field(*digit))
        return "a move counter must be a number from 0 to 30000";
    *text = digit;
    *counter = (uint16_t)value;
    return NULL;
}

const char *fen_read_fields(const char **text, Position *position)
{
    Diagram diagram = {
        .en_passant = NO_SQUARE, .royal_queen = {NO_SQUARE, NO_SQUARE}, .move_number = 1};
    const char *rest = next_field(*text), *fault = NULL;
    for (int field = 0; field < 4 && !fault && (field < 2 || !is_later_word(rest)); field++) {
        fault = field == 0   ? read_board(&rest, &diagram)
                : field == 1 ? read_side(&rest, &diagram)
                : field == 2 ? read_castling(&rest, &diagram)
                             : read_en_passant(&rest, &diagram);
        rest = next_field(rest);
    }
    if (fault)
        return fault;

    Position read;
    position_from_diagram(&read, &diagram);
    fault = position_fault(&read);
    if (!fault) {
        *position = read;
        *text = rest;
    }
    return fault;
}

const char *fen_read_counters(const char **text, Position *position)
{
    const char *fault = fen_read_counter(text, &position->quiet_plies);
    *text = next_field(*text);
    if (!fault)
        fault = fen_read_counter(text, &position->move_number);
    *text = next_field(*text);
    if (position->move_number == 0)
        position->move_number = 1;
    return fault;
}

const char *fen_read_prefix(const char **text, Position *position)
{
    Position read;
    const char *rest = *text, *fault = fen_read_fields(&rest, &read);
    if (!fault)
        fault = fen_read_counters(&rest, &read);
    if (!fault) {
        *position = read;
        *text = rest;
    }
    return fault;
}

const char *fen_read(const char *text, Position *position)
{
    Position read;
    const char *fault = fen_read_prefix(&text, &read);
    if (fault)
        return fault;
    if (*text)
        return "other text follows the position";
    *position = read;
    return NULL;
}

bool fen_resembles(const char *text)
{
    int slashes = 0, fitting = 0, others = 0;
    for (text = next_field(text); !ends_field(*text); text++) {
        if (*text == '/')
            slashes++;
        else if (ascii_is_among(ascii_lower(*text), "pnbrqk12345678"))
            fitting++;
        else
            others++;
    }
    // Dates have fewer slashes, and addresses more of the other characters.
    return slashes >= 3 && fitting > 4 * others;
}

char fen_piece_letter(uint8_t piece)
{
    return (piece & PIECE_BLACK ? piece_letters : ".PNBRQK")[piece & PIECE_KIND];
}

static void write_rank(const Diagram *diagram, int rank, Buffer *out)
{
    int empty = 0;
    for (int file = 0; file < 8; file++) {
        uint8_t piece = diagram->squares[SQUARE(file, rank)];
        empty += !piece;
        if (empty && (piece || file == 7)) {
            buffer_add_number(out, empty);
            empty = 0;
        }
        if (piece)
            buffer_add_character(out, fen_piece_letter(piece));
    }
}

static void write_castling(const Diagram *diagram, Buffer *out)
{
    size_t before = out->length;
    for (int i = 0; i < RIGHT_COUNT; i++) {
        uint8_t king = diagram->squares[rights[i].king], rook = diagram->squares[rights[i].rook];
        if (is_plain(king, KING, rights[i].colour) && is_plain(rook, ROOK, rights[i].colour) &&
            !((king | rook) & PIECE_MOVED))
            buffer_add_character(out, rights[i].letter);
    }
    if (out->length == before)
        buffer_add(out, "-");
}

void fen_write(const Position *position, char text[FEN_SIZE])
{
    Diagram diagram;
    position_to_diagram(position, &diagram);
    Buffer out = buffer_over(text, FEN_SIZE);
    for (int rank = 7; rank >= 0; rank--) {
        write_rank(&diagram, rank, &out);
        buffer_add(&out, rank ? "/" : " ");
    }
    buffer_add(&out, diagram.side == WHITE ? "w " : "b ");
    write_castling(&diagram, &out);
    buffer_add(&out, " ");
    if (diagram.en_passant == NO_SQUARE) {
        buffer_add(&out, "-");
    } else {
        buffer_add_character(&out, 'a' + FILE_OF(diagram.en_passant));
        buffer_add_character(&out, '1' + RANK_OF(diagram.en_passant));
    }
    buffer_add(&out, " ");
    buffer_add_number(&out, diagram.quiet_plies);
    buffer_add(&out, " ");
    buffer_add_number(&out, diagram.move_number);
}
