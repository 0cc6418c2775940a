/* Loading this turns SQLite's defensive mode on, which Python before 3.12 cannot do. */
#include <sqlite3ext.h>
#include <stddef.h>

__attribute__((visibility("default"))) int sqlite3_defensive_init(sqlite3 *db, char **message,
                                                                  const sqlite3_api_routines *api) {
    (void)message;
    return api->db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
}
