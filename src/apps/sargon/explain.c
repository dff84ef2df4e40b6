// `sargon explain`: the engine's own working for one position, in words and under the book's
// labels.
#include <stdlib.h>

#include "analysis/explanation.h"
#include "apps/sargon/commands.h"
#include "apps/sargon/wording.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "system/services.h"

static const char *const side_names[] = {"White", "Black"};

static int owner_of(const Position *position, int square)
{
    return position->sides[BLACK] & BIT(square) ? BLACK : WHITE;
}

static void print_board(const Position *position)
{
    Diagram diagram;
    position_to_diagram(position, &diagram);
    for (int rank = 7; rank >= 0; rank--) {
        printf("  %d ", rank + 1);
        for (int file = 0; file < 8; file++)
            printf(" %c", fen_piece_letter(diagram.squares[SQUARE(file, rank)]));
        putchar('\n');
    }
    printf("\n     a b c d e f g h\n\n%s to move%s. White's pieces are the capitals.\n",
           side_names[position->side], position_in_check(position) ? ", and in check" : "");
}

static void print_piece(const Position *position, int square)
{
    static const char *const names[] = {"square", "pawn",  "knight", "bishop",
                                        "rook",   "queen", "king"};
    printf("%s %c%d", names[position_kind_at(position, square)], 'a' + FILE_OF(square),
           1 + RANK_OF(square));
}

static void print_pins(const Position *position, const PinList *list)
{
    printf("\nPins (PINFND): NPINS %d\n", list->count);
    for (const Pin *pin = list->pins; pin < list->pins + list->count; pin++) {
        printf("  %s's ", side_names[owner_of(position, pin->pinned)]);
        print_piece(position, pin->pinned);
        printf(" is pinned against the ");
        print_piece(position, pin->royal);
        printf(" by the ");
        print_piece(position, pin->pinner);
        puts(".");
    }
}

// Such as "half a pawn" or "2.5 pawns".
static void print_pawns(int halves)
{
    if (halves < 3)
        fputs(halves == 0 ? "nothing" : halves == 1 ? "half a pawn" : "a pawn", stdout);
    else
        printf("%d%s pawns", halves / 2, halves % 2 ? ".5" : "");
}

static void print_party(const Position *position, const char *role, const Fight *fight, int side)
{
    printf("    %s: %s", role, fight->counts[side] ? "" : "none");
    for (int i = 0; i < fight->counts[side]; i++) {
        fputs(i ? ", " : "", stdout);
        print_piece(position, fight->squares[side][i]);
    }
    putchar('\n');
}

static void print_risks(const Position *position, const ExplainedPosition *explained)
{
    puts("\nPieces at risk (ATTACK, XCHNG)");
    for (int i = 0; i < explained->risk_count; i++) {
        const Fight *fight = &explained->risks[i].fight;
        int square = explained->risks[i].square, owner = owner_of(position, square);
        printf("  %s's ", side_names[owner]);
        print_piece(position, square);
        printf(": the exchange there %s ", fight->loss > 0 ? "loses" : "wins");
        print_pawns(abs(fight->loss));
        puts(".");
        print_party(position, "attackers", fight, !owner);
        print_party(position, "defenders", fight, owner);
    }
    if (!explained->risk_count)
        puts("  None.");
}

static void print_figure(const char *label, int value)
{
    printf("  %-5s %4d  ", label, value);
}

static void print_stake(const char *label, int halves, const char *side, const char *words)
{
    print_figure(label, halves);
    printf("%s%s: ", side, words);
    print_pawns(halves);
    puts(".");
}

static void print_points(const Appraisal *root, int side)
{
    puts("\nMaterial and board control (POINTS)");
    print_figure("MTRL", root->material);
    if (root->material) {
        printf("%s leads by ", side_names[root->material < 0]);
        print_pawns(abs(root->material));
    } else {
        printf("Material is level");
    }
    puts("; a piece at risk counts half a pawn less.");
    print_figure("BRDC", root->control);
    if (root->control)
        printf("%s has more board control", side_names[root->control < 0]);
    else
        printf("Board control is level");
    puts(": attacks, development and castling.");
    print_stake("PTSL", root->worst_loss, side_names[side], "'s worst loss in sight");
    print_stake("PTSW1", root->best_gain, side_names[side], "'s best gain in sight");
    print_stake("PTSW2", root->second_gain, side_names[side], "'s next best gain");
}

static void print_move(const Position *position, const ExplainedMove *explained)
{
    const SearchResult *result = &explained->result;
    Move move = search_result_move(result);
    char san[MOVE_TEXT_SIZE], score[SCORE_TEXT_SIZE], byte[SCORE_TEXT_SIZE] = "-";
    san_write(position, move, san);
    word_score(search_result_score(result), 1, score);
    if (result->byte != NO_BYTE)
        snprintf(byte, sizeof byte, "%d", result->byte);

    char memory[MOVE_TEXT_SIZE * MAX_DEPTH];
    Buffer replies = buffer_over(memory, sizeof memory);
    Position next = *position;
    position_play(&next, move);
    word_moves(&next, result->line.moves + 1, result->line.length - 1, &replies);
    printf("%4d  %-7s %7s %5s %5d %5d %5d%s%s\n", result->rank, san, score, byte, explained->value,
           explained->points.material, explained->points.control, replies.length ? "  " : "",
           replies.text);
}

static void print_choice(const Position *position, ChessStyle style, const SearchResult *best)
{
    char san[MOVE_TEXT_SIZE];
    san_write(position, search_result_move(best), san);
    printf("\nSARGON%s plays %s", style == CHESS_STYLE_1978 ? "" : ", in the Improved style,", san);
    if (best->mate)
        printf(", and %s in %d", best->mate > 0 ? "mates" : "is mated", abs(best->mate));
    puts(".");
}

static void print_book(const Position *position, const ExplainedPosition *explained)
{
    if (!explained->book_count)
        return;
    printf("In a game it would not search here, but take ");
    for (int i = 0; i < explained->book_count; i++) {
        char san[MOVE_TEXT_SIZE];
        san_write(position, explained->book[i], san);
        printf("%s%s", i ? " or " : "", san);
    }
    puts(" from its book (BOOK).");
}

static void print_moves(const Position *position, const SearchRequest *request,
                        const MoveRanking *ranking)
{
    printf("\nMoves (FNDMOV), best first, looking %d %s ahead (PLYMAX)\n", request->depth,
           request->depth == 1 ? "ply" : "plies");
    puts("      Move      Pawns SCORE  VALM  MTRL  BRDC  Expected replies");
    for (int i = 0; i < ranking->count; i++)
        print_move(position, &ranking->moves[i]);
    printf("\n  Pawns is the outlook for %s; # counts the moves to a mate.\n",
           side_names[position->side]);
    if (request->setup.style == CHESS_STYLE_1978)
        puts("  SCORE is the search's own figure: 128 is as things stand, and 8 more is a pawn.");
    puts("  VALM, MTRL and BRDC judge the board just after the move; a lower VALM is better.");
    print_choice(position, request->setup.style, &ranking->moves[0].result);
}

Status run_explain(const SearchRequest *request, const Position *position)
{
    ExplainedPosition explained;
    explain_position(position, &explained);
    print_board(position);
    print_pins(position, &explained.pins);
    print_risks(position, &explained);
    print_points(&explained.points, position->side);
    if (!output_flush())
        return STATUS_FAILED;

    Searcher searcher;
    searcher_init(&searcher, &SYSTEM_SERVICES);
    MoveRanking ranking = {.moves = calloc(MAX_MOVES, sizeof(ExplainedMove)),
                           .capacity = MAX_MOVES};
    bool searched =
        ranking.moves && explain_moves(&searcher, position, NULL, request, &ranking) == SEARCH_DONE;
    if (!searched) {
        complain("no memory to search with");
    } else if (ranking.count) {
        print_moves(position, request, &ranking);
        print_book(position, &explained);
    } else {
        printf("\nThere is no move: it is %s.\n",
               position_in_check(position) ? "checkmate" : "stalemate");
    }
    searcher_release(&searcher);
    free(ranking.moves);
    return searched ? STATUS_OK : STATUS_FAILED;
}
