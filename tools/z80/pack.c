// The steps are chosen as a shortest path. Each place keeps a few of its cheapest arrivals, since a
// dearer one may leave a distance that is worth repeating.
#include "z80/pack.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { END_MARK = 257, LONGEST_COPY = 512, MOST_CANDIDATES = 512, MOST_ARRIVALS = 16 };

typedef enum { RUN, REPEAT, COPY } Way;

typedef struct Arrival {
    int bits; // from the start; 0 if there is no such arrival
    Way way;
    int length, distance;
    const struct Arrival *before;
} Arrival;

static Stretch program, earlier;
static Arrival arrivals[ADDRESS_SPACE][2][MOST_ARRIVALS]; // by copies and by runs, cheapest first

// ---- Finding copies ----

// Places that begin with the same two bytes, the latest first. They count from 1, through the
// earlier stretch and on through the program.
static long latest[ADDRESS_SPACE], before[2 * ADDRESS_SPACE];

static long pair_at(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8;
}

static void remember(const uint8_t *bytes, long place)
{
    before[place] = latest[pair_at(bytes)];
    latest[pair_at(bytes)] = place;
}

static long address_of(long place)
{
    return place <= earlier.length ? earlier.address + place - 1
                                   : program.address + place - 1 - earlier.length;
}

static int longest_copy(long at, int distance)
{
    const long to = program.address + at, from = (uint16_t)(to - distance);
    const Stretch source = from < to ? program : earlier;
    const long first = from - source.address;
    int length = 0;
    while (first >= 0 && first + length < source.length && at + length < program.length &&
           length < LONGEST_COPY && source.bytes[first + length] == program.bytes[at + length])
        length++;
    return length;
}

// ---- Choosing among them ----

static int count_bits(long count)
{
    int bits = 1;
    for (; count > 1; count /= 2)
        bits += 2;
    return bits;
}

// Of two that leave the same distance, only the cheaper stays.
static void offer(long at, Arrival arrival)
{
    Arrival *kept = arrivals[at][arrival.way == RUN];
    int place = 0;
    while (place < MOST_ARRIVALS - 1 && kept[place].bits != 0 &&
           kept[place].distance != arrival.distance)
        place++;
    if (kept[place].bits != 0 && kept[place].bits <= arrival.bits)
        return;
    for (; place > 0 && kept[place - 1].bits > arrival.bits; place--)
        kept[place] = kept[place - 1];
    kept[place] = arrival;
}

static const Arrival *cheapest(long at)
{
    const Arrival *copy = arrivals[at][false], *run = arrivals[at][true];
    return copy->bits != 0 && copy->bits < run->bits ? copy : run;
}

static void offer_run(long at, const Arrival *last)
{
    const bool goes_on = last->way == RUN;
    const int length = goes_on ? last->length + 1 : 1;
    const int bits = last->bits + 8 + count_bits(length) + (goes_on ? -count_bits(length - 1) : 1);
    offer(at + 1, (Arrival){bits, RUN, length, last->distance, goes_on ? last->before : last});
}

static void offer_repeats(long at, const Arrival *run)
{
    for (int length = longest_copy(at, run->distance); length > 0; length--)
        offer(at + length,
              (Arrival){run->bits + 1 + count_bits(length), REPEAT, length, run->distance, run});
}

static void offer_copies(long at, const Arrival *last)
{
    long place = latest[pair_at(program.bytes + at)];
    int longest = 1;
    for (int tried = 0; place != 0 && tried < MOST_CANDIDATES; tried++, place = before[place]) {
        const int distance = (uint16_t)(program.address + at - address_of(place));
        const int bits = last->bits + 1 + count_bits(distance / 256 + 1) + 8;
        int length = longest_copy(at, distance);
        const int shortest = length > longest ? longest + 1 : length;
        longest = length > longest ? length : longest;
        for (; length >= shortest && length > 1; length--)
            offer(at + length,
                  (Arrival){bits + count_bits(length - 1), COPY, length, distance, last});
    }
}

static void find_arrivals(void)
{
    memset(arrivals, 0, sizeof arrivals);
    memset(latest, 0, sizeof latest);
    for (long at = 0; at + 1 < earlier.length; at++)
        remember(earlier.bytes + at, at + 1);
    arrivals[1][true][0] = (Arrival){count_bits(1) + 8, RUN, .length = 1};
    for (long at = 1; at < program.length; at++) {
        remember(program.bytes + at - 1, earlier.length + at);
        for (int i = 0; i < 2 * MOST_ARRIVALS; i++) {
            const Arrival *last = &arrivals[at][i % 2][i / 2];
            if (last->bits != 0)
                offer_run(at, last);
            if (last->way == RUN && last->distance != 0)
                offer_repeats(at, last);
        }
        if (at + 1 < program.length)
            offer_copies(at, cheapest(at));
    }
}

// ---- Writing ----

typedef struct {
    Packed *packed;
    long bits_at;
    unsigned next_bit;
} Writer;

static void put_byte(Writer *out, long byte)
{
    if (out->packed->length == ADDRESS_SPACE)
        give_up("a packed program is larger than memory");
    out->packed->bytes[out->packed->length++] = (uint8_t)byte;
}

static void put_bit(Writer *out, bool bit)
{
    if (out->next_bit == 0) {
        *out = (Writer){out->packed, out->packed->length, 0x80};
        put_byte(out, 0);
    }
    out->packed->bytes[out->bits_at] |= (uint8_t)(bit ? out->next_bit : 0);
    out->next_bit >>= 1;
}

static void put_count(Writer *out, long count)
{
    for (long digit = count_bits(count) / 2 - 1; digit >= 0; digit--) {
        put_bit(out, true);
        put_bit(out, count >> digit & 1);
    }
    put_bit(out, false);
}

static void put_step(Writer *out, long start, const Arrival *step)
{
    const long end = start + step->length;
    if (start > 0)
        put_bit(out, step->way == COPY);
    if (step->way == COPY) {
        put_count(out, step->distance / 256 + 1);
        put_byte(out, step->distance);
    }
    put_count(out, step->length - (step->way == COPY));
    for (long at = start; step->way == RUN && at < end; at++)
        put_byte(out, program.bytes[at]);
    if (end - out->packed->length > out->packed->lead)
        out->packed->lead = end - out->packed->length;
}

void pack(Packed *packed, Stretch its_program, Stretch its_earlier)
{
    static const Arrival *steps[ADDRESS_SPACE];
    long count = 0;
    program = its_program;
    earlier = its_earlier;
    find_arrivals();
    for (const Arrival *step = cheapest(program.length); step != NULL; step = step->before)
        steps[count++] = step;

    Writer out = {packed, 0, 0};
    packed->length = packed->lead = 0;
    for (long at = 0; count-- > 0; at += steps[count]->length)
        put_step(&out, at, steps[count]);
    put_bit(&out, true);
    put_count(&out, END_MARK);
}
