// Texts are built in one small buffer, so that no view needs a formatter.
#include "games/sargon/wording.h"

#define LOWER_CASE 0x20

static char text[64];
static char *end;

static void add_character(char character)
{
    *end++ = character;
    *end = '\0';
}

static void add(const char *words)
{
    while (*words != '\0')
        add_character(*words++);
}

static void begin(const char *words)
{
    end = text;
    *end = '\0';
    add(words);
}

static void add_number(uint16_t number)
{
    if (number >= 10)
        add_number(number / 10);
    add_character((char)('0' + number % 10));
}

static void add_square(uint8_t square)
{
    add_character((char)('a' + FILE_OF(square)));
    add_character((char)('1' + RANK_OF(square)));
}

const char *chess_question_text(const ChessGame *game, uint8_t asking)
{
    static const char *const questions[CHESS_ASK_ANY_KEY + 1] = {
        [CHESS_ASK_GAME] = "WELCOME TO CHESS! CARE FOR A GAME?",
        [CHESS_ASK_ANOTHER] = "CARE FOR ANOTHER GAME?",
        [CHESS_ASK_ANALYSIS] = "WOULD YOU LIKE TO ANALYZE A POSITION?",
        [CHESS_ASK_COLOUR] = "DO YOU WANT TO PLAY WHITE(w) OR BLACK(b)?",
        [CHESS_ASK_DEPTH] = "SELECT LOOK AHEAD (1-6)",
        [CHESS_ASK_EXTRA_LEVEL] = "SELECT LOOK AHEAD (1-",
        [CHESS_ASK_SQUARE] = "",
        [CHESS_ASK_IS_RIGHT] = "IS THIS RIGHT?",
        [CHESS_ASK_WHOSE_MOVE] = "WHOSE MOVE IS IT?",
        [CHESS_ASK_MOVE] = "",
        [CHESS_ASK_PROMOTION] = "PROMOTE TO Q, R, B OR N?",
        [CHESS_ASK_NOTHING] = "",
        [CHESS_ASK_ANY_KEY] = "PRESS ANY KEY",
    };

    begin(questions[asking]);
    if (asking == CHESS_ASK_EXTRA_LEVEL) {
        add_number(game->dialogue.max_depth);
        add(game->dialogue.has_improved ? ") OR THE IMPROVED STYLE(i)" : ")");
    }
    return text;
}

const char *chess_extra_keys_text(const ChessGame *game)
{
    if (game->dialogue.asking == CHESS_ASK_EXTRA_LEVEL)
        return "ENTER ENDS THE NUMBER, ESCAPE GOES BACK";
    if (game->dialogue.asking == CHESS_ASK_DEPTH && chess_game_offers_extra_levels(game))
        return "CONTROL-E FOR STRONGER LEVELS";
    return "";
}

const char *chess_ending_text(const ChessGame *game)
{
    static const char *const endings[] = {
        [CHESS_UNDECIDED] = "",
        [CHESS_CHECKMATE] = "CHECKMATE",
        [CHESS_STALEMATE] = "STALEMATE",
        [CHESS_REPETITION] = "REPETITION",
        [CHESS_FIFTY_MOVES] = "FIFTY-MOVE RULE",
        [CHESS_DEAD_MATERIAL] = "TOO FEW PIECES",
    };
    return endings[game->outcome];
}

const char *chess_verdict_text(const ChessGame *game)
{
    if (game->outcome != CHESS_CHECKMATE)
        return "DRAWN GAME";
    if (game->looks.names[WHITE][0] != '\0')
        return game->position.side == WHITE ? "BLACK WINS" : "WHITE WINS";
    return game->position.side == game->options.player ? "I WIN" : "YOU WIN";
}

const char *chess_mate_in_text(const ChessGame *game)
{
    begin("MATE IN ");
    add_number(game->dialogue.mate_in);
    return text;
}

const char *chess_progress_text(const ChessGame *game)
{
    begin("TRYING ");
    add_number(game->dialogue.root_move);
    add("/");
    add_number(game->dialogue.root_moves);
    return text;
}

const char *chess_name_text(const ChessGame *game, uint8_t side)
{
    if (game->looks.names[WHITE][0] != '\0')
        return game->looks.names[side];
    return side == game->options.player ? "PLAYER" : "SARGON";
}

const char *chess_square_text(uint8_t square)
{
    begin("");
    add_square(square);
    return text;
}

const char *chess_entry_text(Move move)
{
    chess_square_text(MOVE_FROM(move));
    add_character('-');
    add_square(MOVE_TO(move));
    return text;
}

const char *chess_listed_text(const ChessGame *game, uint16_t ply)
{
    static const char *const specials[] = {
        [CHESS_SHORT_CASTLE] = "0-0", [CHESS_LONG_CASTLE] = "0-0-0", [CHESS_EN_PASSANT] = "PxPep"};

    const ChessListedMove *listed = CHESS_LISTED(game, ply);
    if (listed->special != CHESS_ORDINARY && chess_game_side_at(game, ply) != game->options.player)
        return specials[listed->special];
    chess_entry_text(listed->move);
    uint8_t promotion = MOVE_PROMOTION(listed->move);
    if (promotion != NO_PIECE && promotion != QUEEN)
        add_character(chess_piece_letter(promotion));
    return text;
}

const char *chess_move_number_text(const ChessGame *game, uint16_t ply)
{
    uint16_t lines = (uint16_t)(ply / 2 + (ply & game->start.side));
    uint16_t number = (uint16_t)(game->start.move_number % 1000 + lines) % 1000;
    begin(number < 10 ? "0" : "");
    add_number(number);
    return text;
}

const char *chess_number_text(uint16_t number)
{
    begin("");
    add_number(number);
    return text;
}

const char *chess_piece_text(uint8_t piece)
{
    if (piece == NO_PIECE)
        return "EMPTY";
    begin("");
    add_character(chess_piece_letter(piece & PIECE_KIND));
    add(piece & PIECE_BLACK ? ",b" : ",w");
    add(piece & PIECE_MOVED ? ",1" : ",0");
    return text;
}

char chess_piece_letter(uint8_t piece)
{
    char letter = " PNBRQK"[piece & PIECE_KIND];
    return (char)(piece & PIECE_BLACK ? letter | LOWER_CASE : letter);
}
