/*
 * The steps from a source tree to a sentence, in the order in which generate.c takes them. Each
 * works on a draft (draft.h), and reads the language from a grammar's rows (rules.h).
 *
 *     The old houses were not sold.
 *
 *     idioms          nothing here; "at least" and "give up" would become one word each
 *     word choice     viejo, casa, vender, chosen together
 *     nouns           casa is feminine and plural; las; viejo agrees, and goes where it is usual
 *     clauses         past, negated, passive; the counts favour the reflexive; no se vendieron
 *     function words  whatever is left: prepositions, conjunctions, pronouns
 *     surface         No se vendieron las viejas casas.
 */
#ifndef GV_GENERATION_PASSES_H
#define GV_GENERATION_PASSES_H

#include "generation/draft.h"

/* idioms.c */
void gv_join_idioms(gv_draft *draft);

/* word_choice.c, from the options of word_options.h */
void gv_translate_content(gv_draft *draft);

/* nouns.c. Every noun and pronoun has its features before any phrase is built. */
void gv_find_features(gv_draft *draft, gv_node *node);
void gv_build_noun(gv_draft *draft, gv_node *noun);

/* Takes a translated noun's feminine, if it has one. */
void gv_make_feminine(gv_draft *draft, gv_node *noun);

/* Puts a preposition before a noun phrase. */
void gv_mark_noun(gv_draft *draft, gv_node *noun, const char *preposition, const char *reason);

/* The features of a subject with all its conjuncts. */
gv_agreement gv_joint_agreement(gv_draft *draft, const gv_node *subject);

/* modifiers.c: a word's agreement with its head, and its place beside it. */
void gv_attach_modifier(gv_draft *draft, gv_node *node);

/* Behind the head, premodifiers come in mirror order: the nearest stays the nearest. */
void gv_move_behind(gv_draft *draft, gv_node *node, double offset);

/* The hyphen of "long-term", once its words have parted. */
void gv_drop_hyphen(gv_draft *draft, const gv_node *node);

/* compounds.c, for a word that stands before its head. */
bool gv_is_compound(gv_draft *draft, const gv_node *node);
void gv_attach_compound(gv_draft *draft, gv_node *node);

/* Undoes a word's translation in a name whose head is kept, so that none is translated by halves.
 */
void gv_keep_in_name(gv_node *node);

/* numerals.c */
void gv_write_numeral(gv_draft *draft, gv_node *node);
void gv_write_ordinal(gv_draft *draft, gv_node *node);
void gv_build_date(gv_draft *draft, gv_node *noun);

/* clause_reading.c: fills in `clause`, once the verb above has its own. */
void gv_read_clause(gv_draft *draft, gv_node *predicate);

/* clause_links.c: the conjunction, verb form and mood that join a clause to its head. */
void gv_link_clause(gv_draft *draft, gv_node *predicate);

/* passive_choice.c, and then passive_clause.c, which gives the patient its new role. */
void gv_choose_passive(gv_draft *draft, gv_node *verb);
void gv_recast_passive(gv_draft *draft, gv_node *verb);

/* The same for an active verb whose subject the target makes a dative: she likes it, le gusta. */
void gv_reverse_roles(gv_draft *draft, gv_node *verb);

/* arguments.c: the subject and objects. */
void gv_find_subject(gv_draft *draft, gv_node *predicate);
void gv_build_arguments(gv_draft *draft, gv_node *predicate);

/* verb_group.c: auxiliaries and clitics. */
void gv_build_verb_group(gv_draft *draft, gv_node *predicate);

/* negation.c. `place` is the verb's, or the copula's. Returns the negation, or NULL. */
gv_node *gv_place_negation(gv_draft *draft, gv_node *predicate, double place, bool has_own_tense);

/* function_words.c: translates a word that no other pass has. */
void gv_translate_rest(gv_draft *draft, gv_node *node);

/* surface.c: inflects, orders and joins the words into `said`. */
void gv_finish_draft(gv_draft *draft);

/* typography.c: names' capitals; then the sentence's, and its spaces; and the marks that open. */
void gv_write_capitals(gv_draft *draft);
void gv_write_sentence(gv_draft *draft);
void gv_open_question(gv_draft *draft, gv_node *mark);
const char *gv_draft_text(gv_draft *draft);

/* Places beside a verb or a noun, as offsets from its own. */
#define GV_AT_CONJUNCTION (-0.9)
#define GV_AT_EARLY_ADVERB (-0.5)
#define GV_AT_NEGATION (-0.4)
#define GV_AT_CLITIC (-0.3)
#define GV_AT_AUXILIARY (-0.2)
#define GV_AT_ADJECTIVE 0.1
#define GV_AT_LATE_ADVERB 0.3
#define GV_AT_COMPOUND 0.5
#define GV_AT_LATE_SUBJECT 0.6
#define GV_AT_POSSESSOR 0.7
/* Sisters at one offset keep this far apart, so that a sentence of them stay short of the next. */
#define GV_STEP 1e-6

enum { GV_MOST_GENERATED_WORDS = 2000 /* a head looks through its dependents for each of them */ };

#endif
