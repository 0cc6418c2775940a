CREATE VIRTUAL TABLE main.{table} USING gv_space(
    source={from_source}, target={from_target}, dictionary={from_dictionary}, languages='en-es', preset={preset});
