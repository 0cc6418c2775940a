/*
 * gramvec's public interface, for programs that link it statically:
 *
 *     sqlite3_auto_extension((void (*)(void))sqlite3_gramvec_init);
 */
#ifndef GRAMVEC_H
#define GRAMVEC_H

#define GRAMVEC_VERSION "0.2.0"

#ifdef __GNUC__
#define GRAMVEC_API __attribute__((visibility("default")))
#else
#define GRAMVEC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

struct sqlite3;
struct sqlite3_api_routines;

/* Registers every function and table on the connection. */
GRAMVEC_API int sqlite3_gramvec_init(struct sqlite3 *db, char **message,
                                     const struct sqlite3_api_routines *api);

/* For servers whose visitors write SQL: registers no writer and nothing that reaches a file. */
GRAMVEC_API int sqlite3_gramvec_query_init(struct sqlite3 *db, char **message,
                                           const struct sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
