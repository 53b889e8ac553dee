import { createContext } from 'react';

/** What the heading over a row says already, so that the row need not. */
export const Heading = createContext<{ list?: string; namesDay?: boolean }>({});
