#include "notation/move_text.h"

#include "notation/ascii.h"
#include "notation/buffer.h"

enum { ANY = -1, MAX_SIGNS = 8 };

static const char kind_letters[] = ".pnbrqk";
static const char kind_capitals[] = ".PNBRQK";
static const char not_a_move[] = "not a move";
static const char ambiguous[] = "more than one piece can make that move";
static const char not_legal[] = "not legal in this position";

// What a text says of a move; the rest is ANY.
typedef struct {
    int kind;
    int from_file, from_rank, to_file, to_rank;
    int promotion;
} Pattern;

static int file_named(char c)
{
    return ascii_index("abcdefgh", ascii_lower(c));
}

static int rank_named(char c)
{
    return ascii_index("12345678", c);
}

static int kind_named(char c)
{
    return ascii_index(kind_letters, ascii_lower(c));
}

static int mover_kind(const Position *position, Move move)
{
    return position_kind_at(position, MOVE_FROM(move));
}

static bool is_castling(const Position *position, Move move)
{
    int step = MOVE_TO(move) - MOVE_FROM(move);
    return (step == 2 || step == -2) && mover_kind(position, move) == KING;
}

static bool fits(int wanted, int actual)
{
    return wanted == ANY || wanted == actual;
}

static bool matches(const Position *position, const Pattern *pattern, Move move)
{
    int from = MOVE_FROM(move), to = MOVE_TO(move);
    return fits(pattern->to_file, FILE_OF(to)) && fits(pattern->to_rank, RANK_OF(to)) &&
           fits(pattern->from_file, FILE_OF(from)) && fits(pattern->from_rank, RANK_OF(from)) &&
           fits(pattern->promotion, MOVE_PROMOTION(move)) &&
           fits(pattern->kind, mover_kind(position, move));
}

static const char *find_move(const Position *position, const Pattern *pattern, Move *move)
{
    MoveList legal;
    position_legal_moves(position, &legal);
    Move found = NO_MOVE;
    for (int i = 0; i < legal.count; i++) {
        Move candidate = legal.moves[i];
        if (!matches(position, pattern, candidate))
            continue;
        if (MOVE_PROMOTION(candidate) && pattern->promotion == ANY)
            return "a promotion must name the new piece";
        if (found)
            return ambiguous;
        found = candidate;
    }
    if (!found)
        return not_legal;
    *move = found;
    return NULL;
}

static void add_square(Buffer *out, int square)
{
    buffer_add_character(out, 'a' + FILE_OF(square));
    buffer_add_character(out, '1' + RANK_OF(square));
}

void uci_move_write(Move move, char text[MOVE_TEXT_SIZE])
{
    Buffer out = buffer_over(text, MOVE_TEXT_SIZE);
    if (move == NO_MOVE) {
        buffer_add(&out, "0000");
        return;
    }
    add_square(&out, MOVE_FROM(move));
    add_square(&out, MOVE_TO(move));
    if (MOVE_PROMOTION(move))
        buffer_add_character(&out, kind_letters[MOVE_PROMOTION(move)]);
}

const char *uci_move_read(const Position *position, const char *text, Move *move)
{
    size_t length = ascii_length(text);
    if (length != 4 && length != 5)
        return not_a_move;
    Pattern pattern = {
        .kind = ANY,
        .from_file = file_named(text[0]),
        .from_rank = rank_named(text[1]),
        .to_file = file_named(text[2]),
        .to_rank = rank_named(text[3]),
        .promotion = length == 5 ? kind_named(text[4]) : ANY,
    };
    if (pattern.from_file < 0 || pattern.from_rank < 0 || pattern.to_file < 0 ||
        pattern.to_rank < 0 || (length == 5 && pattern.promotion < PAWN))
        return not_a_move;
    return find_move(position, &pattern, move);
}

// As little of the starting square as tells the piece from others that could go the same way.
static void add_origin(const Position *position, Move move, Buffer *out)
{
    int from = MOVE_FROM(move);
    bool has_rival = false, shares_file = false, shares_rank = false;
    Bitboard rivals = position->kinds[mover_kind(position, move)] & position->sides[position->side];
    for (rivals &= ~BIT(from); rivals;) {
        int rival = pop_square(&rivals);
        if (!position_is_legal(position, MOVE(rival, MOVE_TO(move), NO_PIECE)))
            continue;
        has_rival = true;
        shares_file |= FILE_OF(rival) == FILE_OF(from);
        shares_rank |= RANK_OF(rival) == RANK_OF(from);
    }
    if (has_rival && (!shares_file || shares_rank))
        buffer_add_character(out, 'a' + FILE_OF(from));
    if (shares_file)
        buffer_add_character(out, '1' + RANK_OF(from));
}

static void add_check_mark(const Position *position, Move move, Buffer *out)
{
    Position after = *position;
    position_play(&after, move);
    if (position_in_check(&after)) {
        MoveList replies;
        position_legal_moves(&after, &replies);
        buffer_add(out, replies.count ? "+" : "#");
    }
}

void san_write(const Position *position, Move move, char text[MOVE_TEXT_SIZE])
{
    Buffer out = buffer_over(text, MOVE_TEXT_SIZE);
    int from = MOVE_FROM(move), to = MOVE_TO(move), kind = mover_kind(position, move);
    if (is_castling(position, move)) {
        buffer_add(&out, to > from ? "O-O" : "O-O-O");
    } else if (kind == PAWN) {
        if (FILE_OF(from) != FILE_OF(to)) {
            buffer_add_character(&out, 'a' + FILE_OF(from));
            buffer_add(&out, "x");
        }
        add_square(&out, to);
        if (MOVE_PROMOTION(move)) {
            buffer_add(&out, "=");
            buffer_add_character(&out, kind_capitals[MOVE_PROMOTION(move)]);
        }
    } else {
        buffer_add_character(&out, kind_capitals[kind]);
        add_origin(position, move, &out);
        if (position_kind_at(position, to) != NO_PIECE)
            buffer_add(&out, "x");
        add_square(&out, to);
    }
    add_check_mark(position, move, &out);
}

// Keeps the letters and digits that name the move. Returns their count, or 0 for too many.
static int keep_signs(const char *text, char signs[MAX_SIGNS + 1])
{
    int count = 0;
    for (; *text; text++) {
        if (ascii_is_space(*text) || ascii_is_among(*text, "xX:-=/().+#!?"))
            continue;
        if (count == MAX_SIGNS)
            return 0;
        signs[count++] = *text;
    }
    signs[count] = '\0';
    if (count > 3 && ascii_same(signs + count - 2, "ep"))
        signs[count -= 2] = '\0';
    return count;
}

static bool parse_castling(const char *signs, int count, Pattern *pattern)
{
    for (int i = 0; i < count; i++)
        if (!ascii_is_among(signs[i], "Oo0"))
            return false;
    *pattern = (Pattern){KING, 4, ANY, count == 2 ? 6 : 2, ANY, ANY};
    return count == 2 || count == 3;
}

// Takes the last of the signs, if `name` knows it.
static int take_last(const char *signs, int *count, int (*name)(char))
{
    int value = *count ? name(signs[*count - 1]) : ANY;
    *count -= value != ANY;
    return value;
}

// Reads from the end, where the destination is.
static bool parse_squares(const char *signs, int count, int kind, Pattern *pattern)
{
    *pattern = (Pattern){.kind = kind, .promotion = ANY};
    if (count > 2 && kind_named(signs[count - 1]) > PAWN)
        pattern->promotion = kind_named(signs[--count]);
    pattern->to_rank = take_last(signs, &count, rank_named);
    pattern->to_file = take_last(signs, &count, file_named);
    pattern->from_rank = take_last(signs, &count, rank_named);
    pattern->from_file = take_last(signs, &count, file_named);
    if (count || pattern->to_file == ANY)
        return false;

    if (kind == ANY && (pattern->from_file == ANY || pattern->from_rank == ANY))
        pattern->kind = PAWN;
    if (pattern->kind != PAWN)
        return pattern->to_rank != ANY;
    if (pattern->from_file == ANY) {
        pattern->from_file = pattern->to_file;
        return pattern->to_rank != ANY;
    }
    // A file by itself names a capture, which then needs no rank. So bb5 is no pawn's move.
    return pattern->from_file != pattern->to_file ||
           (pattern->from_rank != ANY && pattern->to_rank != ANY);
}

static const char *read_as(const Position *position, const char *signs, int count, bool names_piece,
                           Move *move)
{
    int kind = names_piece ? kind_named(signs[0]) : ANY;
    Pattern pattern;
    if ((names_piece && kind < PAWN) ||
        !parse_squares(signs + names_piece, count - names_piece, kind, &pattern))
        return not_a_move;
    return find_move(position, &pattern, move);
}

static bool has_small_letter(const char *signs)
{
    for (; *signs; signs++)
        if (ascii_is_letter(*signs) && !ascii_is_upper(*signs))
            return true;
    return false;
}

const char *san_read(const Position *position, const char *text, Move *move)
{
    char signs[MAX_SIGNS + 1];
    int count = keep_signs(text, signs);
    Pattern castling;
    if (count < 2)
        return not_a_move;
    if (parse_castling(signs, count, &castling))
        return find_move(position, &castling, move);

    // B is a bishop and b a file, if that gives a move. In all capitals, B may be either.
    bool names_piece = signs[0] != 'b' && kind_named(signs[0]) >= PAWN;
    const char *fault = read_as(position, signs, count, names_piece, move);
    bool may_be_bishop = signs[0] == 'b' && (fault == not_a_move || fault == not_legal);
    bool may_be_file = signs[0] == 'B' && !has_small_letter(signs);
    if (!may_be_bishop && !may_be_file)
        return fault;
    Move other;
    const char *other_fault = read_as(position, signs, count, !names_piece, &other);
    if (other_fault)
        return fault == not_a_move ? other_fault : fault;
    if (!fault && other != *move)
        return ambiguous;
    *move = other;
    return NULL;
}
