#include "notation/move_text.h"

#include "notation/ascii.h"
#include "notation/buffer.h"

enum { ANY = -1, MAX_SIGNS = 8 };

static const char kind_letters[] = ".pnbrqk";
static const char kind_capitals[] = ".PNBRQK";
const char san_not_a_move[] = "not a move";
const char san_two_readings[] = "that is one move in one language, and another in another";
static const char ambiguous[] = "more than one piece can make that move";
static const char not_legal[] = "not legal in this position";

// What a text says of a move; the rest is ANY.
typedef struct {
    int kind;
    int from_file, from_rank, to_file, to_rank;
    int promotion;
} Pattern;

// The letters and digits that name a move, and how to take them.
typedef struct {
    int32_t signs[MAX_SIGNS + 2]; // up to one too many, and a zero
    int count;
    Language language;
    bool is_typed;
} MoveSigns;

static int file_named(int32_t c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'h' ? (c | 0x20) - 'a' : ANY;
}

static int rank_named(int32_t c)
{
    return c >= '1' && c <= '8' ? c - '1' : ANY;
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

static Bitboard squares_fitting(int file, int rank)
{
    return (file == ANY ? ~(Bitboard)0 : FILE_SQUARES(file)) &
           (rank == ANY ? ~(Bitboard)0 : RANK_SQUARES(rank));
}

// Trying the few pieces that fit is several times quicker than listing every move.
static const char *find_move(const Position *position, const Pattern *pattern, Move *move)
{
    Move found = NO_MOVE;
    Bitboard pieces =
        position->sides[position->side] & squares_fitting(pattern->from_file, pattern->from_rank);
    for (pieces &= pattern->kind == ANY ? pieces : position->kinds[pattern->kind]; pieces;) {
        const int from = pop_square(&pieces);
        for (Bitboard targets = squares_fitting(pattern->to_file, pattern->to_rank); targets;) {
            const int to = pop_square(&targets);
            const bool lacks_piece = pattern->promotion == ANY && RANK_OF(to) % 7 == 0 &&
                                     (position->kinds[PAWN] & BIT(from));
            const Move candidate = MOVE(from, to,
                                        lacks_piece                 ? QUEEN
                                        : pattern->promotion == ANY ? NO_PIECE
                                                                    : pattern->promotion);
            if (!position_is_legal(position, candidate))
                continue;
            if (lacks_piece)
                return "a promotion must name the new piece";
            if (found)
                return ambiguous;
            found = candidate;
        }
    }
    if (!found)
        return not_legal;
    *move = found;
    return NULL;
}

const char *const chess_side_names[2] = {"White", "Black"};
const char *const chess_piece_names[KING + 1] = {"",     "pawn",  "knight", "bishop",
                                                 "rook", "queen", "king"};

void say_square(Buffer *out, int square)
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
    say_square(&out, MOVE_FROM(move));
    say_square(&out, MOVE_TO(move));
    if (MOVE_PROMOTION(move))
        buffer_add_character(&out, kind_letters[MOVE_PROMOTION(move)]);
}

const char *uci_move_read(const Position *position, const char *text, Move *move)
{
    size_t length = ascii_length(text);
    if (length != 4 && length != 5)
        return san_not_a_move;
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
        return san_not_a_move;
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
        say_square(&out, to);
        if (MOVE_PROMOTION(move)) {
            buffer_add(&out, "=");
            buffer_add_character(&out, kind_capitals[MOVE_PROMOTION(move)]);
        }
    } else {
        buffer_add_character(&out, kind_capitals[kind]);
        add_origin(position, move, &out);
        if (position_kind_at(position, to) != NO_PIECE)
            buffer_add(&out, "x");
        say_square(&out, to);
    }
    add_check_mark(position, move, &out);
}

static void spell_out(const char *text, MoveSigns *spelling)
{
    int32_t *signs = spelling->signs;
    int count = 0;
    while (*text && count <= MAX_SIGNS) {
        const int32_t c = piece_letters_take_sign(&text);
        const bool is_filler =
            ascii_is_letter(c)
                ? (c | 0x20) == 'x'
                : ascii_is_space(c) || (!ascii_is_digit(c) && ascii_is_among(c, ":-=/().+#!?"));
        if (!is_filler)
            signs[count++] = c;
    }
    if (count > 3 && count <= MAX_SIGNS && (signs[count - 2] | 0x20) == 'e' &&
        (signs[count - 1] | 0x20) == 'p')
        count -= 2;
    signs[spelling->count = count] = 0;
}

static int piece_at(const MoveSigns *spelling, int index)
{
    return spelling->is_typed ? piece_typed(spelling->signs[index], spelling->language)
                              : piece_named(spelling->signs[index], spelling->language);
}

static bool is_castling_spelled(const MoveSigns *spelling)
{
    for (int i = 0; i < spelling->count; i++)
        if (!ascii_is_among(spelling->signs[i], "Oo0"))
            return false;
    return spelling->count == 2 || spelling->count == 3;
}

// Reads from the end, where the destination is, back to sign `first`.
static bool parse_squares(const MoveSigns *spelling, int first, int kind, Pattern *pattern)
{
    int count = spelling->count, parts[4];
    const int promotion = count - first > 2 ? piece_at(spelling, count - 1) : NO_PIECE;
    count -= promotion > PAWN;
    for (int i = 0; i < 4; i++) {
        const int32_t last = count > first ? spelling->signs[count - 1] : 0;
        parts[i] = i % 2 ? file_named(last) : rank_named(last);
        count -= parts[i] != ANY;
    }
    *pattern =
        (Pattern){kind, parts[3], parts[2], parts[1], parts[0], promotion > PAWN ? promotion : ANY};
    if (count > first || pattern->to_file == ANY)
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

static const char *read_as(const Position *position, const MoveSigns *spelling, bool names_piece,
                           Move *move)
{
    Pattern pattern;
    if (!parse_squares(spelling, names_piece, names_piece ? piece_at(spelling, 0) : ANY, &pattern))
        return san_not_a_move;
    // Programs that also play Chess960 give castling as the king taking its rook.
    if (pattern.kind == ANY && pattern.from_file == 4 && pattern.to_file % 7 == 0 &&
        pattern.to_rank == pattern.from_rank &&
        position_kind_at(position, SQUARE(4, pattern.from_rank)) == KING)
        pattern.to_file = pattern.to_file ? 6 : 2;
    return find_move(position, &pattern, move);
}

static bool has_small_letter(const int32_t *signs)
{
    for (; *signs; signs++)
        if (ascii_is_letter(*signs) && !ascii_is_upper(*signs))
            return true;
    return false;
}

static const char *read_spelled(const Position *position, const char *text, MoveSigns *spelling,
                                Move *move)
{
    spell_out(text, spelling);
    if (spelling->count < 2 || spelling->count > MAX_SIGNS)
        return san_not_a_move;
    if (is_castling_spelled(spelling))
        return find_move(position, &(Pattern){KING, 4, ANY, spelling->count == 2 ? 6 : 2, ANY, ANY},
                         move);

    // B is a bishop and b a file, if that gives a move. In all capitals, B may be either. So it is
    // with every piece whose letter is also a file's.
    const int32_t first = spelling->signs[0];
    const bool is_piece = piece_at(spelling, 0) != NO_PIECE,
               is_both = is_piece && file_named(first) != ANY,
               names_piece = is_both ? ascii_is_upper(first) : is_piece;
    const char *fault = read_as(position, spelling, names_piece, move);
    if (!is_both || (names_piece ? has_small_letter(spelling->signs)
                                 : fault != san_not_a_move && fault != not_legal))
        return fault;
    Move other;
    const char *other_fault = read_as(position, spelling, !names_piece, &other);
    if (other_fault)
        return fault == san_not_a_move ? other_fault : fault;
    if (!fault && other != *move)
        return ambiguous;
    *move = other;
    return NULL;
}

const char *san_read_in(const Position *position, const char *text, Language language, Move *move)
{
    return read_spelled(position, text, &(MoveSigns){.language = language}, move);
}

const char *san_read(const Position *position, const char *text, Move *move)
{
    return san_read_in(position, text, LANGUAGE_ENGLISH, move);
}

const char *san_read_typed(const Position *position, const char *text, Language language,
                           Move *move)
{
    return read_spelled(position, text, &(MoveSigns){.language = language, .is_typed = true}, move);
}

const char *san_read_alone(const Position *position, const char *text, Language language,
                           Move *move)
{
    const char *fault = san_read_typed(position, text, language, move);
    if ((!fault && language) || san_shape(text) != SAN_FOREIGN)
        return fault;
    for (Language other = LANGUAGE_ENGLISH; other < LANGUAGE_COUNT; other++) {
        Move read;
        if (san_read_typed(position, text, other, &read))
            continue;
        if (!fault && read != *move)
            return san_two_readings;
        fault = NULL;
        *move = read;
    }
    return fault;
}

SanShape san_shape(const char *text)
{
    MoveSigns spelling = {.language = LANGUAGE_ENGLISH};
    const int32_t *signs = spelling.signs;
    spell_out(text, &spelling);
    if (is_castling_spelled(&spelling))
        return SAN_ENGLISH;
    SanShape shape = SAN_WORD;
    for (int i = 1; i < spelling.count && shape < SAN_ENGLISH; i++)
        if (ascii_is_letter(signs[i - 1]) && ascii_is_digit(signs[i]))
            shape = file_named(signs[i - 1]) != ANY && rank_named(signs[i]) != ANY ? SAN_ENGLISH
                                                                                   : SAN_GARBLED;
    if (shape != SAN_ENGLISH)
        return shape;
    const int last = spelling.count - 1, piece = piece_at(&spelling, 0);
    const bool opens_with_file =
        file_named(signs[0]) != ANY && !(ascii_is_upper(signs[0]) && has_small_letter(signs));
    return (piece > PAWN || signs[0] == U'♙' || signs[0] == U'♟' || opens_with_file) &&
                   (ascii_is_digit(signs[last]) || piece_at(&spelling, last) > PAWN)
               ? SAN_ENGLISH
               : SAN_FOREIGN;
}
