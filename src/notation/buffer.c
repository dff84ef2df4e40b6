#include "notation/buffer.h"

#include "notation/ascii.h"

Buffer buffer_over(char *memory, size_t size)
{
    memory[0] = '\0';
    return (Buffer){.text = memory, .size = size};
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t count)
{
    if (buffer->overflowed)
        return;
    size_t room = buffer->size - 1 - buffer->length;
    if (count > room) {
        buffer->overflowed = true;
        for (count = room; count > 0 && (bytes[count] & 0xC0) == 0x80;)
            count--;
    }
    char *to = buffer->text + buffer->length;
    for (size_t i = 0; i < count; i++)
        to[i] = bytes[i];
    buffer->length += count;
    buffer->text[buffer->length] = '\0';
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, ascii_length(text));
}

void buffer_add_character(Buffer *buffer, int32_t code_point)
{
    static const uint8_t lead_marks[] = {0x00, 0xC0, 0xE0, 0xF0};
    if (code_point < 0x80 && !buffer->overflowed && buffer->length + 1 < buffer->size) {
        buffer->text[buffer->length++] = (char)code_point;
        buffer->text[buffer->length] = '\0';
        return;
    }
    size_t tail = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    char bytes[4];
    for (size_t i = tail; i > 0; i--, code_point >>= 6)
        bytes[i] = (char)(0x80 | (code_point & 0x3F));
    bytes[0] = (char)(lead_marks[tail] | code_point);
    buffer_add_bytes(buffer, bytes, tail + 1);
}

void buffer_add_number(Buffer *buffer, int64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        digits[--first] = '-';
    buffer_add_bytes(buffer, digits + first, sizeof digits - first);
}
