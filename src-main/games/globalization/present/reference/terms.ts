import type { Terms } from '../../../../engine/reference.ts'

/** The rulebook's own headings and words, where an entry puts them another way. */
export const TERMS: Terms = {
  aim: ['Globalization', 'Mission Statement', '$1 Billion', 'Tips for Beginners'],
  regions: ['Game Board', 'Region Title Square', 'Company Markers', 'Colored Pieces'],
  'set-up': ['Setup', 'Starting the Game'],
  draw: ['Basic Gameplay Guide', 'Drawing Asset Cards'],
  expenses: ['Paying Expenses', 'Operating Costs'],
  interest: ['Collect Interest'],
  offices: ['Building Offices', 'Office Markers'],
  factories: ['Building Factories', 'Factory Markers'],
  loans: ['Borrowing'],
  debt: ['Paying Off Debt', 'Debt Cards', 'Debt Deck'],
  capital: ['Capital Cards', 'Money'],
  lawyer: ['Lawsuit'],
  'price-gouging': ['Price Gauging'],
  'net-worth': ['Calculating Net Worth'],
  combinations: ['Power Combinations Tracker'],
  knock: ['Finishing Bonus'],
  winning: ['Winning the Game'],
  streamlining: ['Streamline'],
  companies: ['Companies Deck', 'Retail Value', 'Retail Price'],
}
