-- What gv_study returns.
SELECT json_object('name', :name,
                   'made', json_group_array(text) FILTER (WHERE kind = 'made'),
                   'reused', json_group_array(text) FILTER (WHERE kind = 'reused'),
                   'moved_to', :moved_to,
                   'notes', json_group_array(text) FILTER (WHERE kind = 'note'))
FROM gv.event;
