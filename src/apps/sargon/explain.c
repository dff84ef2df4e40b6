// `sargon explain`: the engine's own working for one position, in words and under the book's
// labels.
#include <stdlib.h>

#include "analysis/explanation.h"
#include "analysis/wording.h"
#include "apps/sargon/commands.h"
#include "notation/fen.h"
#include "notation/move_text.h"
#include "system/services.h"

enum { SENTENCE_SIZE = 1024 };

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
           chess_side_names[position->side], position_in_check(position) ? ", and in check" : "");
}

static void print_pins(const Position *position, const PinList *list)
{
    printf("\nPins (PINFND): NPINS %d\n", list->count);
    for (const Pin *pin = list->pins; pin < list->pins + list->count; pin++) {
        char text[SENTENCE_SIZE];
        Buffer out = buffer_over(text, sizeof text);
        word_pin(position, pin, &out);
        printf("  %s\n", text);
    }
}

static void print_risks(const Position *position, const ExplainedPosition *explained)
{
    puts("\nPieces at risk (ATTACK, XCHNG)");
    for (int i = 0; i < explained->risk_count; i++) {
        char text[SENTENCE_SIZE];
        Buffer out = buffer_over(text, sizeof text);
        word_risk(position, &explained->risks[i], &out);
        for (int party = 0; party < 2; party++) {
            buffer_add(&out, "\n    ");
            word_party(position, &explained->risks[i], party == 0, &out);
        }
        printf("  %s\n", text);
    }
    if (!explained->risk_count)
        puts("  None.");
}

static void print_points(const Appraisal *root, int side)
{
    puts("\nMaterial and board control (POINTS)");
    for (int which = 0; which < FIGURES; which++) {
        char text[SENTENCE_SIZE];
        Buffer out = buffer_over(text, sizeof text);
        const Figure figure = word_figure(root, side, which, &out);
        printf("  %-5s %4d  %s\n", figure.label, figure.value, text);
    }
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
    char text[SENTENCE_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    word_book(position, explained, &out);
    if (out.length > 0)
        puts(text);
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
           chess_side_names[position->side]);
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
