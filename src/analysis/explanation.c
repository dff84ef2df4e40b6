#include "analysis/explanation.h"

#include "engines/exact/exact.h"

static void find_risks(const Position *position, ExplainedPosition *explained)
{
    explained->risk_count = 0;
    for (Bitboard left = position->sides[WHITE] | position->sides[BLACK]; left;) {
        PieceAtRisk *risk = &explained->risks[explained->risk_count];
        risk->square = (uint8_t)pop_square(&left);
        appraisal_fight(position, risk->square, &risk->fight);
        explained->risk_count += risk->fight.loss != 0;
    }
}

void explain_position(const Position *position, ExplainedPosition *explained)
{
    appraisal_control(position, &explained->control);
    appraisal_pins(position, &explained->pins);
    find_risks(position, explained);
    appraise(position, position->side, NO_SQUARE, &explained->points);

    Move *book = explained->book;
    book[0] = exact_book_move(position, 0);
    book[1] = exact_book_move(position, 1);
    explained->book_count = book[0] == NO_MOVE ? 0 : book[0] == book[1] ? 1 : 2;
}

// Stands between the search and the caller's hooks.
typedef struct {
    const SearchRequest *request;
    MoveRanking *ranking;
} LineCollector;

static bool should_stop(void *context)
{
    const SearchRequest *request = ((const LineCollector *)context)->request;
    return request->should_stop && request->should_stop(request->context);
}

static void collect_line(void *context, const SearchResult *result)
{
    const LineCollector *collector = context;
    MoveRanking *ranking = collector->ranking;
    if (result->rank > ranking->capacity)
        return;
    ranking->moves[result->rank - 1].result = *result;
    if (result->rank > ranking->count)
        ranking->count = result->rank;
    if (collector->request->report)
        collector->request->report(collector->request->context, result);
}

SearchStatus explain_moves(Searcher *searcher, const Position *position,
                           const ChessHistory *history, const SearchRequest *request,
                           MoveRanking *ranking)
{
    LineCollector collector = {request, ranking};
    SearchRequest every_line = *request;
    every_line.lines = ranking->capacity;
    every_line.use_book = every_line.move_only = every_line.single_pass = false;
    every_line.should_stop = should_stop;
    every_line.is_pondering = NULL;
    every_line.report = collect_line;
    every_line.context = &collector;
    ranking->count = 0;
    SearchResult best;
    SearchStatus status = search_position(searcher, position, history, &every_line, &best);

    Appraisal root;
    appraise(position, position->side, NO_SQUARE, &root);
    for (ExplainedMove *move = ranking->moves; move < ranking->moves + ranking->count; move++) {
        appraise_move(position, search_result_move(&move->result), &move->points);
        move->value = appraisal_value(&move->points, &root, position->side);
    }
    return status;
}
