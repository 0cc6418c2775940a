#include "syntax/passives.h"

#include "base/memory.h"
#include "syntax/clause.h"

/* How far the search for a shared agent goes: over ", and then", and along a short list. */
enum { MOST_WORDS_BETWEEN = 3, MOST_CONJUNCTS = 4 };

static const gv_value *participle_ending(const gv_grammar *grammar, gv_str word, size_t *next) {
    while (*next < grammar->participles->count) {
        const gv_value *row = gv_row_list_row(grammar->participles, (*next)++);
        if (gv_str_ends(word, row[0].bytes.data))
            return row;
    }
    return NULL;
}

bool gv_is_past_participle(const gv_tree *tree, const gv_word *word) {
    if (word->pos != GV_POS_VERB && word->pos != GV_POS_ADJ)
        return false;
    gv_str form = gv_word_feature(word, "VerbForm");
    if (!form.data)
        return word->pos == GV_POS_VERB &&
               (gv_classes_of(&tree->grammar->function_words, word->form) & GV_ROLE_PARTICIPLE);
    return gv_str_is(form, "Part") && !gv_has_feature(word, "Tense", "Pres") &&
           (word->pos == GV_POS_VERB || !(gv_word_classes(tree, word) & GV_CLASS_ADJECTIVE));
}

/* A common noun with no determiner, number or possessor. */
static bool is_bare(const gv_word *noun) {
    for (const gv_word *child = noun->first_child; child; child = child->next_sibling)
        if (child->dep == GV_DEP_DET || child->dep == GV_DEP_POSS || child->pos == GV_POS_NUM)
            return false;
    return noun->pos == GV_POS_NOUN && !gv_has_feature(noun, "Number", "Plur");
}

/* By email, by accident: parsers label these as agents too. */
static bool is_means(const gv_tree *tree, const gv_word *noun) {
    return (gv_word_classes(tree, noun) & (GV_CLASS_MEANS | GV_CLASS_CIRCUMSTANCE)) &&
           is_bare(noun);
}

/* Detenido por robo, premiado por su obra. */
static bool is_reason(const gv_tree *tree, const gv_word *noun) {
    if (!gv_is_marked_by(noun, GV_ROLE_CAUSE_MARKER) || noun->pos != GV_POS_NOUN ||
        (gv_word_classes(tree, noun) & (GV_CLASS_ANIMATE | GV_CLASS_GROUP)))
        return false;
    if (is_bare(noun) && gv_has_feature(noun, "Number", "Sing"))
        return true;
    return gv_word_classes(tree, noun->head) & GV_CLASS_JUDGING;
}

/* The word that names the agent in a dependent of a passive, or NULL if it is no agent. */
static const gv_word *agent_in(const gv_tree *tree, const gv_word *word) {
    if ((word->dep != GV_DEP_OBL && word->dep != GV_DEP_OBJ && word->dep != GV_DEP_NMOD) ||
        !gv_is_marked_by(word, GV_ROLE_AGENT_MARKER))
        return NULL;
    if (gv_listed_roles(tree, word) & GV_ROLE_PARTITIVE)
        word = gv_child(word, GV_DEP_NMOD);
    bool nominal =
        word && (word->pos == GV_POS_PROPN || word->pos == GV_POS_NOUN || word->pos == GV_POS_PRON);
    return nominal && !(gv_word_classes(tree, word) & GV_CLASS_CIRCUMSTANCE) &&
                   !is_means(tree, word) && !is_reason(tree, word)
               ? word
               : NULL;
}

static const gv_word *own_agent(const gv_tree *tree, const gv_word *verb) {
    const gv_word *agent = NULL;
    for (const gv_word *child = verb->first_child; child; child = child->next_sibling) {
        if (child->subtype == GV_SUBTYPE_AGENT && child->dep == GV_DEP_OBL &&
            !is_means(tree, child))
            return child;
        if (!agent && (child->id > verb->id || gv_referent(child) != child))
            agent = agent_in(tree, child);
    }
    return agent;
}

/* The participle conjoined to `verb` with only a conjunction, a comma or an adverb between. */
static const gv_word *next_participle(const gv_tree *tree, const gv_word *verb) {
    const gv_word *last = tree->words + gv_min_size(verb->id + MOST_WORDS_BETWEEN + 1, tree->count);
    for (const gv_word *word = verb + 1; word <= last; word++) {
        if (word->dep == GV_DEP_CONJ && gv_is_past_participle(tree, word))
            return word->head == verb || word->head == verb->head ? word : NULL;
        if (word->pos != GV_POS_OTHER && word->pos != GV_POS_PUNCT && word->pos != GV_POS_ADV)
            break;
    }
    return NULL;
}

/* In "written and directed by Ann" both have the agent, whichever the parser gave it to. */
static const gv_word *find_agent(const gv_tree *tree, const gv_word *verb,
                                 const gv_passive *shared_with) {
    const gv_word *agent = own_agent(tree, verb);
    if (!agent && shared_with && shared_with->agent && shared_with->agent->id > verb->id)
        return shared_with->agent;
    for (int step = 0; !agent && step < MOST_CONJUNCTS && (verb = next_participle(tree, verb));
         step++)
        agent = own_agent(tree, verb);
    return agent;
}

typedef struct {
    bool labelled;            /* aux:pass or nsubj:pass */
    const gv_word *auxiliary; /* the last one, unless it belongs to a clause around this one */
} evidence;

static evidence gather_evidence(const gv_word *verb) {
    evidence found = {0};
    for (const gv_word *child = verb->first_child; child; child = child->next_sibling) {
        if (gv_is_se(child))
            continue;
        found.labelled = found.labelled || child->subtype == GV_SUBTYPE_PASS;
        if (gv_is_auxiliary(child) && (child->id < verb->id || !found.auxiliary))
            found.auxiliary = child;
        if (child->dep == GV_DEP_MARK && child->id < verb->id) /* the trouble is that it broke */
            found.auxiliary = NULL;
    }
    return found;
}

/* The object that stays in "she was given a book", but not the title of "she was elected mayor". */
static const gv_word *retained_object(const gv_tree *tree, const gv_word *verb,
                                      const gv_word *clause) {
    const gv_word *object = verb->object;
    if (!object || (gv_word_classes(tree, verb) & GV_CLASS_NAMING))
        return NULL;
    for (const gv_word *child = clause->first_child; child; child = child->next_sibling)
        if (gv_is_auxiliary(child) && (child->roles & GV_ROLE_RECIPIENT_AUXILIARY))
            return object;
    return NULL;
}

gv_passive gv_find_periphrastic(const gv_tree *tree, const gv_word *verb,
                                const gv_passive *first_conjunct) {
    evidence found = gather_evidence(verb);
    const gv_word *auxiliary = found.auxiliary;
    bool own = (found.labelled && !verb->se) ||
               (auxiliary && auxiliary->subtype == GV_SUBTYPE_PASS) ||
               (auxiliary && (auxiliary->roles & GV_ROLE_PASSIVE_AUXILIARY) && !verb->se &&
                gv_is_past_participle(tree, verb));
    bool shared = first_conjunct && first_conjunct->voice == GV_PERIPHRASTIC && !auxiliary &&
                  !verb->se && !verb->subject && gv_is_past_participle(tree, verb);
    if (!own && !shared)
        return (gv_passive){.voice = GV_ACTIVE};
    gv_passive passive = {.voice = GV_PERIPHRASTIC,
                          .patient = verb->subject,
                          .agent = find_agent(tree, verb, shared ? first_conjunct : NULL),
                          .finite = shared ? first_conjunct->finite : gv_finite_word(verb),
                          .clause = shared ? first_conjunct->clause : verb};
    passive.object = retained_object(tree, verb, passive.clause);
    if (!passive.patient && !gv_child(verb, GV_DEP_CSUBJ))
        passive.patient = gv_shared_subject(verb);
    return passive;
}

gv_str gv_passive_tense(const gv_passive *passive) {
    const gv_word *finite = passive->finite;
    if (finite->roles & GV_ROLE_FUTURE_AUXILIARY)
        return gv_str_of("Fut");
    if (gv_has_feature(finite, "VerbForm", "Part") || gv_has_feature(finite, "VerbForm", "Ger"))
        return (gv_str){0};
    gv_str tense = gv_word_feature(finite, "Tense");
    bool perfect = finite->dep == GV_DEP_AUX && (finite->roles & GV_ROLE_PERFECT_AUXILIARY);
    return perfect && gv_str_is(tense, "Pres") ? gv_str_of("Past") : tense;
}

gv_str gv_passive_number(const gv_passive *passive, const gv_word *verb) {
    const gv_word *sources[] = {gv_referent(passive->patient), passive->finite, verb};
    /* The auxiliary tells that "the founder and chairman was fired" is one person. */
    if (sources[0] && gv_is_coordinated(sources[0]) &&
        !(passive->voice == GV_PERIPHRASTIC && gv_has_feature(passive->finite, "Number", "Sing")))
        return gv_str_of("Plur");
    gv_str number = {0};
    for (size_t i = 0; number.size == 0 && i < GV_COUNT(sources); i++)
        if (sources[i])
            number = gv_word_feature(sources[i], "Number");
    return gv_str_is(number, "Ptan") ? gv_str_of("Plur") : number;
}

static bool replace_ending(gv_str word, const gv_value *endings, gv_buffer *text, gv_error *error) {
    word.size -= endings[0].bytes.size;
    return gv_buffer_append(text, word, error) && gv_buffer_append(text, endings[1].bytes, error);
}

bool gv_append_infinitive(const gv_tree *tree, const gv_word *participle, gv_buffer *text,
                          gv_error *error) {
    const gv_grammar *grammar = tree->grammar;
    size_t start = text->size, next = 0;
    const gv_value *first = NULL;
    /* vendido could come from vender or vendir: a listed verb wins, and then the first ending. */
    for (const gv_value *row; participle->pos == GV_POS_ADJ &&
                              (row = participle_ending(grammar, participle->lemma, &next));) {
        first = first ? first : row;
        if (!replace_ending(participle->lemma, row, text, error))
            return false;
        if (gv_classes_listed(&grammar->classes, gv_str_from(gv_buffer_str(text), start)) &
            GV_CLASS_ANY_VERB)
            return true;
        text->size = start;
    }
    return first ? replace_ending(participle->lemma, first, text, error)
                 : gv_buffer_append(text, participle->lemma, error);
}
