// The analysis of EPD and FEN: a line of fields between tabs for each position.
#include <stdlib.h>

#include "analysis/wording.h"
#include "apps/sargon/analyst.h"
#include "notation/epd.h"
#include "notation/move_text.h"

// Enough that threads seldom wait for each other, and few enough that lines come steadily.
enum { POSITIONS_PER_THREAD = 16 };

static const char *judge(Analyst *analyst, const Epd *epd, const SearchResult *result)
{
    const Move move = search_result_move(result);
    if (!epd_is_test(epd))
        return "-";
    bool is_solved = epd_is_solved_with(epd, move, result->mate);
    analyst->points += epd_points(epd, move);
    analyst->most_points += epd_most_points(epd);
    analyst->tests++;
    analyst->solved += is_solved;
    return is_solved ? "solved" : "missed";
}

static void print_result(Analyst *analyst, const Epd *epd, const SearchResult *result)
{
    Move move = search_result_move(result);
    char name[MOVE_TEXT_SIZE], san[MOVE_TEXT_SIZE] = "-", score[SCORE_TEXT_SIZE];
    uci_move_write(move, name);
    word_score(search_result_score(result), 1, score);
    if (move)
        san_write(&epd->position, move, san);
    printf("%s\t%s\t%s\t", name, san, !move && position_in_check(&epd->position) ? "#0" : score);
    if (result->byte == NO_BYTE)
        putchar('-');
    else
        printf("%d", result->byte);
    printf("\t%s\t%s\n", judge(analyst, epd, result), epd->id[0] ? epd->id : "-");
}

// Returns how the batch ended.
static EpdStatus read_batch(Analyst *analyst, Epd *lines)
{
    SearchBatch *batch = &analyst->batch;
    int threads = batch->request.setup.threads;
    int wanted = threads > 1 ? threads * POSITIONS_PER_THREAD : 1;
    for (batch->count = 0; batch->count < wanted && batch->count < BATCH_SIZE;) {
        Epd *epd = &lines[batch->count];
        EpdStatus status = epd_read(&analyst->decoder, epd);
        if (status != EPD_POSITION)
            return status;
        TrackedPosition *tracked = &batch->positions[batch->count++];
        tracked_position_begin(tracked, &epd->start);
        for (int i = 0; i < epd->plies; i++)
            tracked_position_play(tracked, epd->moves[i]);
    }
    return EPD_POSITION;
}

static void report(Analyst *analyst, const Epd *lines, size_t count)
{
    char memory[EPD_MESSAGE_SIZE];
    Buffer doubt = buffer_over(memory, sizeof memory);
    const long line = decoder_take_doubt(&analyst->decoder, &doubt);
    if (line)
        analyst_warn(analyst, line, doubt.text, ENCODING_OPTION);
    for (const Epd *epd = lines; epd < lines + count; epd++)
        if (epd->message[0])
            analyst_warn(analyst, epd->line, epd->message, epd->option);
}

bool analyse_positions(Analyst *analyst)
{
    SearchBatch *batch = &analyst->batch;
    Epd *lines = calloc(BATCH_SIZE, sizeof *lines);
    analyst->out_of_memory = !lines;
    batch->request.move_only = true;
    bool met_any = false;
    for (EpdStatus status = EPD_POSITION; lines && status != EPD_END;) {
        status = read_batch(analyst, lines);
        met_any |= batch->count || status == EPD_BAD_LINE;
        analyst->out_of_memory = batch_search(batch) == SEARCH_NO_MEMORY;
        if (analyst->out_of_memory)
            break;
        analyst_make_way(analyst);
        for (int i = 0; i < batch->count; i++)
            print_result(analyst, &lines[i], &batch->results[i]);
        if (!output_flush())
            break;
        report(analyst, lines, (size_t)batch->count + (status == EPD_BAD_LINE));
        if (status == EPD_BAD_LINE)
            analyst->status = STATUS_FAILED;
    }
    free(lines);
    return met_any;
}
