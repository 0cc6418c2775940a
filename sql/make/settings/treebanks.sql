-- `make study-spanish`: the original model beside the neutral one, which needs no table of fixes.
UPDATE study SET schemes = 'original', headline = 'neutral';
