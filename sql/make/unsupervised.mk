# The figures of sql/manual/results.md.

.PHONY: study-unsupervised

study-unsupervised: all
	@$(STUDY) "$$STUDY_DB" unsupervised "data=$$STUDY_DATA" $(STUDY_RUN) "training=$$STUDY_TRAINING" \
	    source=gender/corpus/en-wikipedia.txt.zst target=languages/es/corpus.txt.zst \
	    text=parallel/flores/en.txt.zst reference=parallel/flores/es.human.txt.zst
