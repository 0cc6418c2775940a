#include "syntax/middle_voice.h"

typedef enum { INANIMATE, ANIMATE, GROUP, NAME } animacy;

/* What the rules look at. */
typedef struct {
    const gv_tree *tree;
    const gv_word *verb, *finite;
    uint32_t classes;                   /* the verb's */
    const gv_word *subject;             /* the parser's, unless that is a title */
    const gv_word *object;              /* with no preposition, and no clitic */
    const gv_word *marked_object;       /* with the personal a */
    bool has_clause;                    /* as its subject or object */
    bool has_predicate;                 /* se volvió loco, se vio obligado */
    const gv_word *accusative, *dative; /* clitics */
} clause;

static animacy animacy_of(const gv_tree *tree, const gv_word *word) {
    if (word->roles & GV_ROLE_PERSON_PRONOUN)
        return ANIMATE;
    word = gv_referent(word);
    uint32_t classes = gv_word_classes(tree, word);
    if ((classes & GV_CLASS_ANIMATE) || (word->roles & GV_ROLE_PERSON_PRONOUN))
        return ANIMATE;
    if (classes & GV_CLASS_GROUP)
        return GROUP;
    return word->pos == GV_POS_PROPN && !(classes & GV_CLASS_THING) ? NAME : INANIMATE;
}

/* Parsers label the object of "se despidió a los trabajadores" in all these ways. */
static bool may_be_marked_object(const clause *self, const gv_word *word) {
    if (word->dep > GV_DEP_OBL || !gv_is_marked_by(word, GV_ROLE_OBJECT_MARKER))
        return false;
    animacy kind = animacy_of(self->tree, word);
    if (kind == ANIMATE)
        return true;
    if (gv_word_classes(self->tree, gv_referent(word)) & GV_CLASS_THING)
        return false;
    bool takes_people = self->classes & GV_CLASS_PERSON_OBJECT;
    return word->dep == GV_DEP_OBJ ? kind != INANIMATE || takes_people
                                   : kind != INANIMATE && takes_people;
}

static bool is_predicate(const gv_word *word) {
    return (word->dep == GV_DEP_OBJ || word->dep == GV_DEP_XCOMP) && !word->preposition &&
           (word->pos == GV_POS_ADJ || gv_has_feature(word, "VerbForm", "Part")) &&
           !gv_child(word, GV_DEP_DET);
}

/* A singular noun on its own, as in darse cuenta and hacerse cargo. */
static bool is_bare_singular(const gv_word *word) {
    return word->pos == GV_POS_NOUN && !gv_has_feature(word, "Number", "Plur") &&
           !gv_child(word, GV_DEP_DET);
}

/* Parsers take the title in "se proclamó campeón" for the subject or the object. */
static bool is_title(const clause *self, const gv_word *word) {
    return (self->classes & GV_CLASS_NAMING) && word->id > self->verb->id &&
           (word == self->verb->subject || word->dep == GV_DEP_OBJ) && !word->preposition &&
           is_bare_singular(word) && (gv_word_classes(self->tree, word) & GV_CLASS_PERSON);
}

/* Classes may list the lemma with its clitic, as the lemmatiser gave it: arrodillarse. */
static uint32_t verb_classes(const gv_tree *tree, const gv_word *verb) {
    uint32_t classes = verb->pronominal_lemma.size
                           ? gv_classes_listed(&tree->grammar->classes, verb->pronominal_lemma)
                           : 0;
    return classes ? classes : gv_word_classes(tree, verb);
}

/*
 * The clitic of "se le detuvo" and "se lo acusó". In "se lo dijo" and "se le rompió" the *se* or
 * the clitic is a dative, so the verb must be one that takes people, or the labels must say so.
 */
static const gv_word *clitic_object(const clause *self) {
    const gv_word *clitic = self->accusative ? self->accusative : self->dative;
    const gv_word *se = self->verb->se;
    bool labelled = se && clitic && clitic->dep == GV_DEP_OBJ && se->subtype == GV_SUBTYPE_IMPERS;
    return labelled || (self->classes & GV_CLASS_PERSON_OBJECT) ? clitic : NULL;
}

static clause describe(const gv_tree *tree, const gv_word *verb) {
    clause self = {.tree = tree,
                   .verb = verb,
                   .finite = gv_finite_word(verb),
                   .classes = verb_classes(tree, verb)};
    for (const gv_word *child = verb->first_child; child; child = child->next_sibling) {
        if (gv_is_se(child))
            continue;
        if ((child->roles & GV_ROLE_DATIVE_CLITIC) && !child->preposition)
            self.dative = child;
        else if ((child->roles & GV_ROLE_ACCUSATIVE_CLITIC) && !child->first_child)
            self.accusative = child;
        else if (child->dep == GV_DEP_CCOMP || child->dep == GV_DEP_CSUBJ)
            self.has_clause = true;
        else if (is_predicate(child) || is_title(&self, child))
            self.has_predicate = true;
        else if (!self.object && child->dep == GV_DEP_OBJ && !child->preposition &&
                 child->pos != GV_POS_ADV)
            self.object = child;
        else if (!self.marked_object && may_be_marked_object(&self, child))
            self.marked_object = child;
    }
    if (verb->subject && !is_title(&self, verb->subject))
        self.subject = verb->subject;
    if (!self.marked_object)
        self.marked_object = clitic_object(&self);
    return self;
}

static bool is_impersonal(const clause *self) {
    return self->marked_object && !self->subject && !self->object && !self->has_clause;
}

static gv_passive impersonal(const clause *self) {
    return (gv_passive){GV_IMPERSONAL, self->marked_object, .finite = self->finite,
                        .clause = self->verb};
}

/* Parsers often take the subject that follows its verb for an object. */
static gv_passive reflexive(const clause *self) {
    const gv_word *patient = self->subject ? self->subject : self->object;
    const gv_word *shared = patient || self->has_clause ? NULL : gv_shared_subject(self->verb);
    if (shared && animacy_of(self->tree, shared) == INANIMATE)
        patient = shared;
    return (gv_passive){GV_REFLEXIVE, patient, .finite = self->finite, .clause = self->verb};
}

/* Under expl:impers the label has settled the voice, so an object need not be known as a person. */
static const gv_word *labelled_object(const clause *self) {
    for (const gv_word *child = self->verb->first_child; child; child = child->next_sibling)
        if (child->dep == GV_DEP_OBJ && gv_is_marked_by(child, GV_ROLE_OBJECT_MARKER) &&
            !(gv_word_classes(self->tree, child) & GV_CLASS_THING) &&
            !(self->classes & (GV_CLASS_INTRANSITIVE | GV_CLASS_PRONOMINAL)))
            return child;
    return NULL;
}

gv_passive gv_middle_by_labels(const gv_tree *tree, const gv_word *verb) {
    const gv_word *se = verb->se;
    if (!se || !gv_is_labelled_middle(se))
        return (gv_passive){.voice = GV_ACTIVE};
    clause self = describe(tree, verb);
    if (se->subtype == GV_SUBTYPE_PASS)
        return is_impersonal(&self) && !(self.classes & GV_CLASS_NEVER_PASSIVE) &&
                       !gv_has_feature(self.finite, "Number", "Plur")
                   ? impersonal(&self)
                   : reflexive(&self);
    if (!self.marked_object)
        self.marked_object = labelled_object(&self);
    return is_impersonal(&self) && !(self.classes & GV_CLASS_INTRANSITIVE)
               ? impersonal(&self)
               : (gv_passive){.voice = GV_ACTIVE};
}

static bool disagrees(const clause *self, const gv_word *noun) {
    gv_str verb_number = gv_word_feature(self->finite, "Number"),
           number = gv_word_feature(noun, "Number");
    return verb_number.data && number.data && !gv_str_equal(verb_number, number) &&
           !gv_child(noun, GV_DEP_CONJ);
}

/* For a verb whose *se* is passive unless someone is there to act. */
static bool usually_passive_is_passive(const clause *self) {
    const gv_word *subject = self->subject;
    if (!subject)
        return !self->accusative;
    bool follows = subject->id > self->verb->id;
    return animacy_of(self->tree, subject) == INANIMATE || follows ||
           (animacy_of(self->tree, subject) != ANIMATE && !self->object);
}

/* For any other verb, which needs a patient that could not be acting on itself. */
static bool other_is_passive(const clause *self) {
    const gv_word *subject = self->subject;
    if (self->accusative || self->has_predicate || (subject && self->object))
        return false;
    if (subject) {
        animacy kind = animacy_of(self->tree, subject);
        return kind == INANIMATE || (kind != ANIMATE && subject->id > self->verb->id);
    }
    if (self->object)
        return !disagrees(self, self->object) && !is_bare_singular(self->object);
    const gv_word *shared = gv_shared_subject(self->verb);
    return self->has_clause || (shared && animacy_of(self->tree, shared) == INANIMATE);
}

gv_passive gv_middle_by_rules(const gv_tree *tree, const gv_word *verb) {
    const gv_passive active = {.voice = GV_ACTIVE};
    if (!verb->se)
        return active;
    clause self = describe(tree, verb);
    if ((self.classes & GV_CLASS_NEVER_PASSIVE) || gv_has_feature(self.finite, "Person", "1") ||
        gv_has_feature(self.finite, "Person", "2"))
        return active;
    if (is_impersonal(&self) && !gv_has_feature(self.finite, "Number", "Plur"))
        return gv_has_feature(self.finite, "VerbForm", "Inf") ||
                       gv_has_feature(self.finite, "VerbForm", "Ger")
                   ? active
                   : impersonal(&self);
    bool passive = self.classes & GV_CLASS_SE_PASSIVE ? usually_passive_is_passive(&self)
                                                      : other_is_passive(&self);
    return passive ? reflexive(&self) : active;
}

gv_voice gv_middle_for_passive(const gv_tree *tree, const gv_word *verb, bool *pronominal) {
    clause self = describe(tree, verb);
    *pronominal = self.classes & (GV_CLASS_PRONOMINAL | GV_CLASS_BENEFACTIVE);
    if (self.classes & GV_CLASS_INTRANSITIVE)
        return GV_ACTIVE;
    if (!self.marked_object)
        self.marked_object = self.accusative;
    if (is_impersonal(&self) && !gv_has_feature(self.finite, "Number", "Plur"))
        return GV_IMPERSONAL;
    /* "Ana se lesionó" is what happened to her, and no passive. */
    bool may_act = self.subject && self.subject->id < verb->id && !self.dative &&
                   animacy_of(tree, self.subject) == ANIMATE;
    return may_act && !(self.classes &
                        (GV_CLASS_SE_PASSIVE | GV_CLASS_PERSON_OBJECT | GV_CLASS_NAMING))
               ? GV_ACTIVE
               : GV_REFLEXIVE;
}
