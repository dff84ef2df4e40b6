#include "notation/say.h"

#include "notation/ascii.h"

typedef struct {
    bool to_left, zeros;
    size_t width, precision;
    char size; // 'l', 'L' for ll, 'z' or none
    char kind;
} Conversion;

static size_t read_count(const char **format, va_list *arguments)
{
    if (**format == '*') {
        ++*format;
        const int given = va_arg(*arguments, int);
        return given < 0 ? 0 : (size_t)given;
    }
    size_t count = 0;
    for (; ascii_is_digit(**format); ++*format)
        count = count * 10 + (size_t)(**format - '0');
    return count;
}

// Leaves `format` at the conversion's last letter.
static Conversion read_conversion(const char **format, va_list *arguments)
{
    Conversion conversion = {.precision = SIZE_MAX};
    for (; **format == '-' || **format == '0'; ++*format)
        *(**format == '-' ? &conversion.to_left : &conversion.zeros) = true;
    conversion.width = read_count(format, arguments);
    if (**format == '.') {
        ++*format;
        conversion.precision = read_count(format, arguments);
    }
    for (; **format == 'l' || **format == 'z'; ++*format)
        conversion.size = (char)(conversion.size == 'l' ? 'L' : **format);
    conversion.kind = **format;
    return conversion;
}

static void add_padded(Buffer *out, const Conversion *conversion, const char *text, size_t length)
{
    const size_t padding = conversion->width > length ? conversion->width - length : 0;
    const size_t before = conversion->to_left ? length : conversion->zeros && *text == '-';
    buffer_add_bytes(out, text, before);
    for (size_t i = 0; i < padding; i++)
        buffer_add(out, conversion->zeros && !conversion->to_left ? "0" : " ");
    buffer_add_bytes(out, text + before, length - before);
}

static int64_t take_signed(char size, va_list *arguments)
{
    if (size == 'L')
        return va_arg(*arguments, long long);
    return size ? va_arg(*arguments, long) : va_arg(*arguments, int);
}

static uint64_t take_unsigned(char size, va_list *arguments)
{
    if (size == 'z')
        return va_arg(*arguments, size_t);
    if (size == 'L')
        return va_arg(*arguments, unsigned long long);
    return size ? va_arg(*arguments, unsigned long) : va_arg(*arguments, unsigned);
}

static void add_digits(Buffer *out, uint64_t number, unsigned base, const char *digits)
{
    if (number >= base)
        add_digits(out, number / base, base, digits);
    buffer_add_character(out, digits[number % base]);
}

static bool convert(Buffer *out, const Conversion *conversion, va_list *arguments)
{
    char memory[sizeof "-9223372036854775808"];
    Buffer piece = buffer_over(memory, sizeof memory);
    if (conversion->kind == 's') {
        piece.text = va_arg(*arguments, char *);
        while (piece.length < conversion->precision && piece.text[piece.length])
            piece.length++;
    } else if (conversion->precision != SIZE_MAX || !ascii_is_among(conversion->kind, "duxXc%")) {
        return false;
    } else if (conversion->kind == 'd') {
        buffer_add_number(&piece, take_signed(conversion->size, arguments));
    } else if (ascii_is_among(conversion->kind, "uxX")) {
        add_digits(&piece, take_unsigned(conversion->size, arguments),
                   conversion->kind == 'u' ? 10 : 16,
                   conversion->kind == 'X' ? "0123456789ABCDEF" : "0123456789abcdef");
    } else {
        buffer_add_character(&piece, conversion->kind == 'c' ? va_arg(*arguments, int) : '%');
    }
    add_padded(out, conversion, piece.text, piece.length);
    return true;
}

void say_with(Buffer *out, const char *format, va_list arguments)
{
    va_list left;
    va_copy(left, arguments);
    while (*format) {
        const char *start = format;
        while (*format && *format != '%')
            format++;
        buffer_add_bytes(out, start, (size_t)(format - start));
        if (!*format)
            break;
        start = format++;
        const Conversion conversion = read_conversion(&format, &left);
        if (!convert(out, &conversion, &left)) {
            buffer_add(out, start);
            break;
        }
        format++;
    }
    va_end(left);
}

void say(Buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_with(out, format, arguments);
    va_end(arguments);
}

void say_between(Buffer *out, int index, int count, const char *last)
{
    if (index > 0 && index == count - 1)
        say(out, " %s ", last);
    else if (index > 0)
        say(out, ", ");
}

void say_count(Buffer *out, int count, const char *noun)
{
    say(out, "%d %s%s", count, noun, count == 1 ? "" : "s");
}
