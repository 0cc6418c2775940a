/* Whether a verb needs *se*, and where its clitics stand. */
#include "generation/forms.h"
#include "generation/verb_chain.h"

/* A verb with no object takes se if the treebank has it so this many times as often as without. */
static const double PRONOMINAL_RATIO = 1.5;

enum { SE_RANK = 1, DATIVE_RANK, OBJECT_RANK }; /* se me lo */

static bool needs_se(const gv_verb_chain *self) {
    gv_draft *draft = self->draft;
    const gv_node *verb = self->predicate;
    const gv_clause *clause = &verb->clause;
    if (clause->construction != GV_SAY_ACTIVE)
        return clause->construction == GV_SAY_REFLEXIVE ||
               clause->construction == GV_SAY_IMPERSONAL;
    if (verb->pronominal || clause->form == GV_PARTICIPLE || clause->copula || !verb->lemma)
        return verb->pronominal && clause->form != GV_PARTICIPLE;
    GV_EACH_CHILD(child, draft, verb) {
        if (child->role == GV_DEP_OBJ || child->role == GV_DEP_CCOMP ||
            child->role == GV_DEP_FIXED ||
            (child->role == GV_DEP_XCOMP && child->clause.exists &&
             child->clause.form != GV_PARTICIPLE))
            return false;
    }
    gv_rulebook *book = draft->book;
    return verb->role != GV_DEP_ACL && !verb->tail[0] &&
           gv_rule_count(book, "voice", verb->lemma, "", "pronominal") >
               PRONOMINAL_RATIO *
                   (1 + gv_rule_count(book, "voice", verb->lemma, "", "intransitive"));
}

/* A conjunction or a relative before the verb draws the clitics there, as a negation does. */
static bool is_opened(const gv_verb_chain *self) {
    gv_dep role = self->predicate->role;
    return role == GV_DEP_CCOMP || role == GV_DEP_ACL || role == GV_DEP_ADVCL ||
           role == GV_DEP_CSUBJ || role == GV_DEP_XCOMP;
}

static void place_clitic(const gv_verb_chain *self, gv_node *clitic, int rank) {
    const gv_clause *clause = &self->predicate->clause;
    const gv_node *host = self->links[self->host];
    bool finite = clause->form == GV_FINITE && self->count > 0 && host->slot &&
                  !gv_str_starts(gv_str_of(host->slot), "VERB Inf");
    bool late = gv_same(clause->tense, "Fut") || gv_same(clause->tense, "Cnd");
    const char *context = !finite                                      ? "clitic nonfinite"
                          : clause->negated || late || is_opened(self) ? "clitic opened"
                                                                       : "clitic";
    clitic->clitic = true;
    clitic->enclitic =
        self->count > 0 && gv_same(gv_rule_best(self->draft->book, "order", "", context), "after");
    clitic->place = (clitic->enclitic ? host == self->predicate ? self->place : host->place
                                      : self->place + GV_AT_CLITIC) +
                    GV_STEP * rank;
}

static void add_se(const gv_verb_chain *self) {
    gv_draft *draft = self->draft;
    const gv_clause *clause = &self->predicate->clause;
    const char *own = gv_function_word(
        draft, gv_draft_print(draft, "se %d %s", self->person, gv_number_name(self->agreement)));
    gv_node *se =
        gv_draft_add(draft, self->predicate, 0, GV_DEP_EXPL,
                     own[0] ? own : gv_function_word(draft, "se"), "the verb is pronominal");
    se->relation = "expl:pv";
    if (clause->construction != GV_SAY_ACTIVE) {
        se->relation = clause->construction == GV_SAY_REFLEXIVE ? "expl:pass" : "expl:impers";
        se->reason = gv_draft_print(draft, "%s: %s", gv_construction_name(clause->construction),
                                    clause->why);
    }
    place_clitic(self, se, SE_RANK);
}

void gv_place_clitics(const gv_verb_chain *self, bool shares_se) {
    const gv_node *predicate = self->predicate;
    if (!shares_se && needs_se(self))
        add_se(self);
    if (predicate->clause.doubling)
        place_clitic(self, predicate->clause.doubling, DATIVE_RANK);
    GV_EACH_CHILD(child, self->draft, predicate) {
        if (child->clitic)
            place_clitic(self, child, child->role == GV_DEP_IOBJ ? DATIVE_RANK : OBJECT_RANK);
    }
}
