#include "sqlite/plumbing/stored_parts.h"

/* Of every block but a part's last. Eight pages: 2% is wasted, and one takes microseconds to read.
 */
enum { BLOCK_BYTES = 32 << 10 };

static bool flush(gv_part_writer *writer, gv_error *error) {
    gv_value row[] = {gv_text_of(writer->name), gv_integer(writer->blocks++),
                      gv_blob(writer->pending.data, writer->pending.size)};
    writer->pending.size = 0;
    return gv_stored_run(writer->table, "INSERT OR FAIL INTO @gvparts VALUES (?1, ?2, ?3)", row,
                         GV_COUNT(row), error);
}

bool gv_part_append(gv_part_writer *writer, gv_str bytes, gv_error *error) {
    for (size_t at = 0, size; at < bytes.size; at += size) {
        size = gv_min_size(bytes.size - at, BLOCK_BYTES - writer->pending.size);
        if (!gv_buffer_append(&writer->pending, (gv_str){bytes.data + at, size}, error) ||
            (writer->pending.size == BLOCK_BYTES && !flush(writer, error)))
            return false;
    }
    return true;
}

bool gv_part_finish(gv_part_writer *writer, gv_error *error) {
    bool ok = !gv_failed(error) && (writer->pending.size == 0 || flush(writer, error));
    gv_buffer_free(&writer->pending);
    return ok;
}

bool gv_parts_write(gv_stored *table, const gv_part *parts, gv_error *error) {
    for (const gv_part *part = parts; part && part->name; part++) {
        gv_part_writer writer = {.table = table, .name = part->name};
        const char *data = part->data;
        for (size_t row = 0; row < part->rows; row++)
            if (!gv_part_append(&writer, (gv_str){data + row * part->stride_bytes, part->row_bytes},
                                error))
                break;
        if (!gv_part_finish(&writer, error))
            return false;
    }
    return true;
}

static bool incomplete(gv_stored *table, gv_str name, gv_error *error) {
    return gv_stored_damaged(table, error, "some of its part '%.*s' is missing", GV_SHOW(name));
}

bool gv_part_size(gv_stored *table, const char *name, uint64_t *size, gv_error *error) {
    *size = 0;
    if (table->format < GV_PARTS_SINCE)
        return true;
    gv_rows *last = gv_stored_query(
        table,
        "SELECT block, length(data) FROM @gvparts WHERE name = ?1 ORDER BY block DESC LIMIT 1",
        (gv_value[]){gv_text_of(name)}, 1, error);
    if (last && gv_rows_next(last, error)) {
        gv_value block = last->values[0], bytes = last->values[1];
        if (block.type == GV_INTEGER && block.integer >= 0 && block.integer <= INT32_MAX &&
            bytes.integer > 0 && bytes.integer <= BLOCK_BYTES)
            *size = (uint64_t)(block.integer * BLOCK_BYTES + bytes.integer);
        else
            incomplete(table, gv_str_of(name), error);
    }
    gv_rows_close(last);
    return !gv_failed(error);
}

bool gv_part_read(gv_stored *table, const char *name, uint64_t offset, size_t size, void *to,
                  gv_error *error) {
    for (size_t done = 0, wanted; done < size; done += wanted) {
        size_t start = (offset + done) % BLOCK_BYTES;
        wanted = gv_min_size(size - done, BLOCK_BYTES - start);
        gv_value key[] = {gv_text_of(name), gv_integer((int64_t)((offset + done) / BLOCK_BYTES))};
        gv_rows *block = gv_stored_query(
            table, "SELECT data FROM @gvparts WHERE name = ?1 AND block = ?2", key, 2, error);
        bool found = block && gv_rows_next(block, error) && block->values->type == GV_BLOB &&
                     block->values->bytes.size >= start + wanted;
        if (found)
            memcpy((char *)to + done, block->values->bytes.data + start, wanted);
        gv_rows_close(block);
        if (!found)
            return !gv_failed(error) && incomplete(table, gv_str_of(name), error);
    }
    return true;
}

bool gv_parts_check(gv_stored *table, const char *name, gv_error *error) {
    if (table->format < GV_PARTS_SINCE)
        return true;
    gv_rows *broken = gv_stored_query(
        table,
        "SELECT CAST(name AS TEXT) FROM @gvparts"
        " WHERE name BETWEEN ifnull(?2, -9e999) AND ifnull(?2, x'ff') GROUP BY name"
        " HAVING min(block) <> 0 OR max(block) <> count(*) - 1 OR max(typeof(data) <> 'blob')"
        " OR min(length(data)) = 0 OR max(length(data)) > ?1"
        " OR min(iif(length(data) < ?1, block, NULL)) < max(block)",
        (gv_value[]){gv_integer(BLOCK_BYTES), name ? gv_text_of(name) : gv_null()}, 2, error);
    if (broken && gv_rows_next(broken, error))
        incomplete(table, broken->values->bytes, error);
    gv_rows_close(broken);
    return !gv_failed(error);
}
